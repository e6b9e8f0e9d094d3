f(inteiro: w[])
fim
inteiro principal()
  inteiro: M[2][2] := {{1}}
  f(M[0])
  f(M)
  f(M[0][0])
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-ARRAY-ARG 6
ERR-SEM-ARRAY-ARG 7
*}
