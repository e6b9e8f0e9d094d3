inteiro principal()
  inteiro: a
  leia(a)
  escreva(a)
  retorna(0)
fim

{* teste
--- stdin
4294967297
--- stdout
--- fault ERR-RUN-INPUT 3
*}
