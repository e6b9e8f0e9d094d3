inteiro principal()
  inteiro: M[2][2] := {{1, 2}, {3, 4}}
  M[0], M[1] := {M[1][0], M[1][1]}, {M[0][0], M[0][1]}
  escreva(M[0][0])
  escreva(M[1][1])
  retorna(0)
fim

{* teste
--- stdout
3
2
*}
