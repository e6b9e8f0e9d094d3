{* Selection sort, which indexes by the place of the least element so far. *}

inteiro resto(inteiro: a, inteiro: b)
  retorna(a - a / b * b)
fim

inteiro principal()
  inteiro: n, i, j, least, aux, seed
  leia(n)
  inteiro: v[n]
  seed := 1
  i := 0
  repita
    seed := resto(seed * 75 + 74, 65537)
    v[i] := seed
    i := i + 1
  até i >= n
  i := 0
  repita
    least := i
    j := i + 1
    repita
      se v[j] < v[least] então
        least := j
      fim
      j := j + 1
    até j >= n
    aux := v[i]
    v[i] := v[least]
    v[least] := aux
    i := i + 1
  até i >= n - 1
  escreva(v[n / 2])
  retorna(0)
fim
