inteiro principal()
  escreva(2147483647 + 1 - 1)
  retorna(0)
fim

{* teste
--- stdout
--- fault ERR-RUN-OVERFLOW 2
*}
