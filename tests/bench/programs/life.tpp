{* The game of life: each cell adds up its eight neighbours. *}

inteiro resto(inteiro: a, inteiro: b)
  retorna(a - a / b * b)
fim

inteiro principal()
  inteiro: n, steps, t, i, j, near, alive
  leia(n)
  leia(steps)
  inteiro: A[n][n], B[n][n]
  i := 0
  repita
    j := 0
    repita
      se resto(i * i + j * 7 + i * j, 5) < 2 então
        A[i][j] := 1
      fim
      j := j + 1
    até j >= n
    i := i + 1
  até i >= n
  t := 0
  repita
    i := 1
    repita
      j := 1
      repita
        near := A[i - 1][j - 1] + A[i - 1][j] + A[i - 1][j + 1] + A[i][j - 1]
        near := near + A[i][j + 1] + A[i + 1][j - 1] + A[i + 1][j] + A[i + 1][j + 1]
        se near = 3 || (near = 2 && A[i][j] = 1) então
          B[i][j] := 1
        senão
          B[i][j] := 0
        fim
        j := j + 1
      até j >= n - 1
      i := i + 1
    até i >= n - 1
    alive := 0
    i := 0
    repita
      j := 0
      repita
        A[i][j] := B[i][j]
        alive := alive + A[i][j]
        j := j + 1
      até j >= n
      i := i + 1
    até i >= n
    t := t + 1
  até t >= steps
  escreva(alive)
  retorna(0)
fim
