inteiro principal()
  inteiro: M[3][2] := {{1, 2}, {3, 4}, {5, 6}}
  M[1] := {9}
  escreva(M[0][1])
  escreva(M[1][0])
  escreva(M[1][1])
  escreva(M[2][1])
  retorna(0)
fim

{* teste
--- stdout
2
9
0
6
*}
