inteiro principal()
  inteiro: a
  a := 1e30
  escreva(a)
  retorna(0)
fim

{* teste
--- stdout
--- fault ERR-RUN-CONVERSION 3
*}
