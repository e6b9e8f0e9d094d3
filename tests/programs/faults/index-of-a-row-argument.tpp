f(inteiro: w[])
fim
inteiro principal()
  inteiro: M[2][5], i
  leia(i)
  f(M[i])
  retorna(0)
fim

{* teste
--- stdin
2
--- stdout
--- fault ERR-RUN-INDEX 6
*}
