inteiro principal()
  inteiro: a
  leia(a)
  escreva(a)
  retorna(0)
fim

{* teste
--- stdin
1e3
--- stdout
--- fault ERR-RUN-INPUT 3
*}
