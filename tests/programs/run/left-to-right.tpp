inteiro: g
inteiro muda()
  g := g + 10
  retorna(100)
fim
mostra(inteiro: a, inteiro: b, inteiro: c)
  escreva(a)
  escreva(b)
  escreva(c)
fim
inteiro principal()
  g := 1
  escreva(g + muda() + g)
  g := 1
  mostra(g, muda(), g)
  retorna(0)
fim

{* teste
--- stdout
112
1
100
11
*}
