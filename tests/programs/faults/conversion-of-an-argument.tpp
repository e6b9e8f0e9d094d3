f(inteiro: n)
fim
inteiro principal()
  f(2147483648.0)
  retorna(0)
fim

{* teste
--- stdout
--- fault ERR-RUN-CONVERSION 4
*}
