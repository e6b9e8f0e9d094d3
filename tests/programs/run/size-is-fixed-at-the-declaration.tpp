inteiro principal()
  inteiro: n := 2
  inteiro: M[n][n]
  M[1][0] := 5
  n := 1
  escreva(M[1][0])
  escreva(M[0][1])
  retorna(0)
fim

{* teste
--- stdout
5
0
*}
