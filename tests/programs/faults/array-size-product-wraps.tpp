inteiro principal()
  inteiro: n
  leia(n)
  inteiro: A[n][n][n][n]
  retorna(0)
fim

{* teste
--- stdin
65536
--- stdout
--- fault ERR-RUN-ARRAY-SIZE 4
*}
