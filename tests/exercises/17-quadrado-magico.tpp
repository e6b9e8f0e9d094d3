{* The mistake: it forgets the second diagonal. *}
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

inteiro soma_reta(inteiro: M[][], inteiro: n, inteiro: i, inteiro: j, inteiro: di, inteiro: dj)
  inteiro: soma, k := 0, 0
  repita
    soma := soma + M[i + k * di][j + k * dj]
    k := k + 1
  até k = n
  retorna(soma)
fim

inteiro soma_mágica(inteiro: M[][], inteiro: n)
  inteiro: soma := soma_reta(M, n, 0, 0, 1, 1)
  inteiro: k := 0
  repita
    se soma_reta(M, n, k, 0, 0, 1) <> soma || soma_reta(M, n, 0, k, 1, 0) <> soma então
      retorna(-1)
    fim
    k := k + 1
  até k = n
  retorna(soma)
fim

inteiro principal()
  inteiro: n
  leia(n)
  inteiro: M[n][n]
  leia_matriz(M, n, n)
  escreva(soma_mágica(M, n))
  retorna(0)
fim
