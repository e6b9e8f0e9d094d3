{* The mistake: it takes the width of the table for its height. *}
leia_vetor(inteiro: v[], inteiro: n)
  inteiro: i := 0
  repita
    leia(v[i])
    i := i + 1
  até i = n
fim

leia_matriz(inteiro: M[][], inteiro: linhas, inteiro: colunas)
  inteiro: i := 0
  repita
    leia_vetor(M[i], colunas)
    i := i + 1
  até i = linhas
fim

inteiro soma_linha(inteiro: linha[], inteiro: colunas)
  inteiro: soma, j := 0, 0
  repita
    soma := soma + linha[j]
    j := j + 1
  até j = colunas
  retorna(soma)
fim

inteiro soma_coluna(inteiro: M[][], inteiro: j, inteiro: linhas)
  inteiro: soma, i := 0, 0
  repita
    soma := soma + M[i][j]
    i := i + 1
  até i = linhas
  retorna(soma)
fim

inteiro principal()
  inteiro: lojas, sabores
  leia(lojas)
  leia(sabores)
  inteiro: vendas[lojas][sabores]
  leia_matriz(vendas, lojas, sabores)

  inteiro: loja := 0
  repita
    escreva(soma_linha(vendas[loja], sabores))
    loja := loja + 1
  até loja = lojas

  inteiro: sabor := 0
  repita
    escreva(soma_coluna(vendas, sabor, sabores))
    sabor := sabor + 1
  até sabor = sabores
  retorna(0)
fim
