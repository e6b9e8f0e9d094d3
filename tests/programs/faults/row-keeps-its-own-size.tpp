f(inteiro: w[])
  w[2] := 1
fim
inteiro principal()
  inteiro: M[5][2]
  f(M[0])
  retorna(0)
fim

{* teste
--- stdout
--- fault ERR-RUN-INDEX 2
*}
