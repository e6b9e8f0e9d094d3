inteiro principal()
  inteiro: a
  leia(a)
  escreva(a)
  retorna(0)
fim

{* teste
--- stdin
2147483648
--- stdout
--- fault ERR-RUN-INPUT 3
*}
