{* Many binary searches in `principal`. *}

inteiro: found

inteiro principal()
  inteiro: n, searches, i, low, high, middle
  leia(n)
  leia(searches)
  inteiro: v[n]
  i := 0
  repita
    v[i] := 3 * i
    i := i + 1
  até i = n
  i := 0
  repita
    low := 0
    high := n - 1
    repita
      middle := (low + high) / 2
      se v[middle] < i então
        low := middle + 1
      senão
        high := middle
      fim
    até low >= high
    se v[low] = i então
      found := found + 1
    fim
    i := i + 1
  até i = searches
  escreva(found)
  retorna(0)
fim
