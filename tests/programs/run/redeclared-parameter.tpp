f(inteiro: n)
  escreva(n)
  inteiro: n
  escreva(n)
fim
inteiro principal()
  f(4)
  retorna(0)
fim

{* teste
--- stdout
4
0
*}
