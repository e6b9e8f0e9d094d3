inteiro principal()
  flutuante: a
  leia(a)
  escreva(a)
  retorna(0)
fim

{* teste
--- stdin
0x1p3
--- stdout
--- fault ERR-RUN-INPUT 3
*}
