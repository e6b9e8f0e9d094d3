inteiro principal()
  flutuante: a
  leia(a)
  escreva(a)
  retorna(0)
fim

{* teste
--- flags --float=32
--- stdin
1e39
--- stdout
--- fault ERR-RUN-INPUT 3
*}
