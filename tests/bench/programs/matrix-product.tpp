{* A product of matrices of run-time size, added up in place, with global counters. *}

inteiro: i, j, k

inteiro resto(inteiro: a, inteiro: b)
  retorna(a - a / b * b)
fim

inteiro principal()
  inteiro: n, trace
  leia(n)
  inteiro: A[n][n], B[n][n], C[n][n]
  i := 0
  repita
    j := 0
    repita
      A[i][j] := resto(i + j, 10)
      B[i][j] := resto(i * j, 7)
      j := j + 1
    até j >= n
    i := i + 1
  até i >= n
  i := 0
  repita
    j := 0
    repita
      C[i][j] := 0
      k := 0
      repita
        C[i][j] := C[i][j] + A[i][k] * B[k][j]
        k := k + 1
      até k >= n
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
