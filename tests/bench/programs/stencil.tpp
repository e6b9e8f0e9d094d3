{* Heat on a square plate, by a five-point stencil. *}

inteiro principal()
  inteiro: n, steps, step, i, j
  leia(n)
  leia(steps)
  flutuante: old[n][n], next[n][n]
  i := 0
  repita
    j := 0
    repita
      old[i][j] := 1.0 + i * j
      j := j + 1
    até j >= n
    i := i + 1
  até i >= n
  step := 0
  repita
    i := 1
    repita
      j := 1
      repita
        next[i][j] := 0.25 * (old[i - 1][j] + old[i + 1][j] + old[i][j - 1] + old[i][j + 1])
        j := j + 1
      até j >= n - 1
      i := i + 1
    até i >= n - 1
    i := 1
    repita
      j := 1
      repita
        old[i][j] := next[i][j]
        j := j + 1
      até j >= n - 1
      i := i + 1
    até i >= n - 1
    step := step + 1
  até step >= steps
  escreva(old[n / 2][n / 2])
  retorna(0)
fim
