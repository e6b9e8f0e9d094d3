{* Insertion sort, through an array parameter. *}

sort(inteiro: v[], inteiro: n)
  inteiro: i, j, key
  i := 1
  repita
    key := v[i]
    j := i
    se v[j - 1] > key então
      repita
        v[j] := v[j - 1]
        j := j - 1
      até j = 0 || v[j - 1] <= key
    fim
    v[j] := key
    i := i + 1
  até i >= n
fim

inteiro principal()
  inteiro: n, i, seed
  leia(n)
  inteiro: v[n]
  seed := 1
  i := 0
  repita
    seed := (seed * 1103 + 12345) - (seed * 1103 + 12345) / 1000003 * 1000003
    v[i] := seed
    i := i + 1
  até i >= n
  sort(v, n)
  escreva(v[n / 3])
  retorna(0)
fim
