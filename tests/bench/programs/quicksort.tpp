{* Quicksort, through an array parameter. *}

sort(inteiro: v[], inteiro: first, inteiro: last)
  inteiro: pivot, split, i, kept
  se first < last então
    pivot := v[last]
    split := first
    i := first
    repita
      se v[i] < pivot então
        kept := v[i]
        v[i] := v[split]
        v[split] := kept
        split := split + 1
      fim
      i := i + 1
    até i >= last
    v[last] := v[split]
    v[split] := pivot
    sort(v, first, split - 1)
    sort(v, split + 1, last)
  fim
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
  sort(v, 0, n - 1)
  escreva(v[n / 3])
  retorna(0)
fim
