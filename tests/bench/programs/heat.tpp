{* Heat spreads along a bar, in global arrays of `flutuante`. *}

flutuante: bar[4000], next[4000]
inteiro: n, i, t

inteiro principal()
  inteiro: steps
  leia(n)
  leia(steps)
  i := 0
  repita
    bar[i] := 20.0
    i := i + 1
  até i >= n
  bar[0] := 100.0
  t := 0
  repita
    i := 1
    repita
      next[i] := bar[i] + 0.25 * (bar[i - 1] - 2.0 * bar[i] + bar[i + 1])
      i := i + 1
    até i >= n - 1
    i := 1
    repita
      bar[i] := next[i]
      i := i + 1
    até i >= n - 1
    t := t + 1
  até t >= steps
  escreva(bar[10])
  retorna(0)
fim
