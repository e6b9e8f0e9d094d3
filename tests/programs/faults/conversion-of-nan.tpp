inteiro principal()
  inteiro: a := 0.0 / 0.0
  retorna(0)
fim

{* teste
--- stdout
--- fault ERR-RUN-CONVERSION 2
*}
