inteiro principal()
  inteiro: a, b
  leia(a)
  leia(b)
  escreva(a / b)
  retorna(0)
fim

{* teste
--- stdin
-2147483648 -1
--- stdout
--- fault ERR-RUN-OVERFLOW 5
*}
