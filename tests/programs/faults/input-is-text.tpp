inteiro principal()
  inteiro: a
  leia(a)
  escreva(a)
  retorna(0)
fim

{* teste
--- stdin
doze
--- stdout
--- fault ERR-RUN-INPUT 3
*}
