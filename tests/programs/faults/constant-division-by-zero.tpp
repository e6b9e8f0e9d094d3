inteiro principal()
  escreva(1)
  escreva(1 / 0)
  retorna(0)
fim

{* teste
--- stdout
1
--- fault ERR-RUN-DIV-ZERO 3
*}
