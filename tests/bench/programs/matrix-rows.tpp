{* A product of global matrices of integers, row by row: the order that C vectorizes. *}
inteiro: A[800][800], B[800][800], C[800][800]

inteiro principal()
  inteiro: n, i, j, k, trace
  leia(n)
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
    k := 0
    repita
      j := 0
      repita
        C[i][j] := C[i][j] + A[i][k] * B[k][j]
        j := j + 1
      até j >= n
      k := k + 1
    até k >= n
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
