inteiro principal()
  flutuante: a
  leia(a)
  escreva(a)
  retorna(0)
fim

{* teste
--- stdin
1e
--- stdout
--- fault ERR-RUN-INPUT 3
*}
