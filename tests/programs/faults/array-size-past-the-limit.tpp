inteiro principal()
  inteiro: n
  leia(n)
  inteiro: v[n]
  retorna(0)
fim

{* teste
--- stdin
100000001
--- stdout
--- fault ERR-RUN-ARRAY-SIZE 4
*}
