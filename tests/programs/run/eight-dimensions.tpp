inteiro principal()
  inteiro: A[2][2][2][2][2][2][2][3]
  A[1][0][1][0][1][0][1][2] := 7
  escreva(A[1][0][1][0][1][0][1][2])
  escreva(A[1][0][1][0][1][1][0][0])
  retorna(0)
fim

{* teste
--- stdout
7
0
*}
