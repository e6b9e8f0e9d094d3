{* O próximo número da saída é sempre o primeiro que resta em uma das listas. *}
leia_vetor(inteiro: v[], inteiro: n)
  inteiro: i := 0
  repita
    leia(v[i])
    i := i + 1
  até i = n
fim

intercala(inteiro: a[], inteiro: n, inteiro: b[], inteiro: m)
  inteiro: i, j := 0, 0
  repita
    {* || e && param assim que sabem a resposta: nenhum índice sai do seu vetor. *}
    se j = m || (i < n && a[i] <= b[j]) então
      escreva(a[i])
      i := i + 1
    senão
      escreva(b[j])
      j := j + 1
    fim
  até i = n && j = m
fim

inteiro principal()
  inteiro: n, m
  leia(n)
  inteiro: a[n]
  leia_vetor(a, n)
  leia(m)
  inteiro: b[m]
  leia_vetor(b, m)
  intercala(a, n, b, m)
  retorna(0)
fim
