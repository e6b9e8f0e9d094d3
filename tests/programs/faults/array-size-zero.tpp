inteiro: n
inteiro: v[n]
inteiro principal()
  retorna(0)
fim

{* teste
--- stdout
--- fault ERR-RUN-ARRAY-SIZE 2
*}
