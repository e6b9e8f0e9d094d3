{* Bubble sort in `principal`, with global counters. *}

inteiro: v[20000]
inteiro: n, i, j, swaps

inteiro resto(inteiro: a, inteiro: b)
  retorna(a - a / b * b)
fim

inteiro principal()
  inteiro: aux, seed
  leia(n)
  seed := 1
  i := 0
  repita
    seed := resto(seed * 75 + 74, 65537)
    v[i] := seed
    i := i + 1
  até i = n
  swaps := 0
  i := 0
  repita
    j := 0
    repita
      se v[j] > v[j + 1] então
        aux := v[j]
        v[j] := v[j + 1]
        v[j + 1] := aux
        swaps := swaps + 1
      fim
      j := j + 1
    até j = n - 1 - i
    i := i + 1
  até i = n - 1
  escreva(swaps)
  escreva(v[n / 2])
  retorna(0)
fim
