inteiro principal()
  inteiro: a
  leia(a)
  escreva(a)
  leia(a)
  retorna(0)
fim

{* teste
--- stdin
1
--- stdout
1
--- fault ERR-RUN-INPUT 5
*}
