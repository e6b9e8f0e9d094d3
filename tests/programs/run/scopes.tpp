inteiro: x
x := 9
inteiro global()
  retorna(x)
fim
inteiro principal()
  escreva(x)
  inteiro: x
  escreva(x)
  se 1 então
    inteiro: t
    t := 4
  fim
  escreva(t)
  flutuante: t
  escreva(t)
  escreva(global())
  retorna(0)
fim

{* teste
--- stdout
9
0
4
0.000000
9
*}
