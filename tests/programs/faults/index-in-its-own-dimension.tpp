inteiro principal()
  inteiro: M[4][3], j
  leia(j)
  M[0][j] := 1
  retorna(0)
fim

{* teste
--- stdin
3
--- stdout
--- fault ERR-RUN-INDEX 4
*}
