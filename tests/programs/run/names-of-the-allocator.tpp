inteiro: malloc[3], errno
inteiro calloc(inteiro: n)
  retorna(n + 1)
fim
memset(inteiro: memcpy[])
  memcpy := {6}
fim
free(inteiro: n)
  escreva(n)
fim
inteiro principal()
  inteiro: v[calloc(99999)]
  memset(v)
  free(v[0])
  free(v[99999] + malloc[2] + errno)
  retorna(0)
fim

{* teste
--- stdout
6
0
*}
