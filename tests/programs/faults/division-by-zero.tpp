inteiro principal()
  inteiro: z
  escreva(1)
  escreva(10 / z)
  retorna(0)
fim

{* teste
--- stdout
1
--- fault ERR-RUN-DIV-ZERO 4
*}
