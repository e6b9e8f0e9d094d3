inteiro principal()
  inteiro: M[2][2] := {1, {2, 3}}
  escreva(M[0][0])
  escreva(M[0][1])
  escreva(M[1][0])
  escreva(M[1][1])
  retorna(0)
fim

{* teste
--- stdout
1
0
2
3
*}
