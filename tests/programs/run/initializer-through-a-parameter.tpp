enche(inteiro: w[])
  w := {8}
fim
inteiro principal()
  inteiro: M[2][3] := {{1, 2, 3}, {4, 5, 6}}
  enche(M[0])
  escreva(M[0][0])
  escreva(M[0][2])
  escreva(M[1][0])
  retorna(0)
fim

{* teste
--- stdout
8
0
4
*}
