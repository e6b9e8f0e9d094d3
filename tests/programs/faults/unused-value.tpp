inteiro principal()
  inteiro: zero
  1 / zero
  retorna(0)
fim

{* teste
--- stdout
--- fault ERR-RUN-DIV-ZERO 3
*}
