{* Quicksort: lê n, depois n inteiros, e os escreve em ordem crescente. *}

{* Toma o último elemento como pivô, põe os menores antes dele e retorna onde ele ficou. *}
inteiro particiona(inteiro: v[], inteiro: primeiro, inteiro: último)
  inteiro: fronteira, i := primeiro, primeiro
  repita
    se v[i] < v[último] então
      v[fronteira], v[i] := v[i], v[fronteira]
      fronteira := fronteira + 1
    fim
    i := i + 1
  até i = último
  v[fronteira], v[último] := v[último], v[fronteira]
  retorna(fronteira)
fim

quicksort(inteiro: v[], inteiro: primeiro, inteiro: último)
  se primeiro < último então
    inteiro: pivô := particiona(v, primeiro, último)
    quicksort(v, primeiro, pivô - 1)
    quicksort(v, pivô + 1, último)
  fim
fim

inteiro principal()
  inteiro: n
  leia(n)
  inteiro: v[n]
  inteiro: i := 0
  repita
    leia(v[i])
    i := i + 1
  até i = n
  quicksort(v, 0, n - 1)
  i := 0
  repita
    escreva(v[i])
    i := i + 1
  até i = n
  retorna(0)
fim
