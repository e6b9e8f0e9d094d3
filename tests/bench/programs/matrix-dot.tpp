{* A product of matrices of integers, one dot product at a time. *}

inteiro principal()
  inteiro: n, i, j, k, sum, trace
  leia(n)
  inteiro: A[n][n], B[n][n], C[n][n]
  i := 0
  repita
    j := 0
    repita
      A[i][j] := (i * 7 + j * 3) - (i * 7 + j * 3) / 19 * 19
      B[i][j] := (i * 5 + j * 11) - (i * 5 + j * 11) / 23 * 23
      j := j + 1
    até j >= n
    i := i + 1
  até i >= n
  i := 0
  repita
    j := 0
    repita
      sum := 0
      k := 0
      repita
        sum := sum + A[i][k] * B[k][j]
        k := k + 1
      até k >= n
      C[i][j] := sum
      j := j + 1
    até j >= n
    i := i + 1
  até i >= n
  trace := 0
  i := 0
  repita
    trace := trace + C[i][i]
    i := i + 1
  até i >= n
  escreva(trace)
  retorna(0)
fim
