{* Counts the pairs with a given sum, and the inversions. *}

inteiro: pairs, inversions

inteiro resto(inteiro: a, inteiro: b)
  retorna(a - a / b * b)
fim

inteiro principal()
  inteiro: n, i, j
  leia(n)
  inteiro: v[n]
  i := 0
  repita
    v[i] := resto(i * 7919, 1000)
    i := i + 1
  até i = n
  i := 0
  repita
    j := i + 1
    repita
      se v[i] + v[j] = 1000 então
        pairs := pairs + 1
      fim
      se v[i] > v[j] então
        inversions := inversions + 1
      fim
      j := j + 1
    até j = n
    i := i + 1
  até i = n - 1
  escreva(pairs)
  escreva(inversions)
  retorna(0)
fim
