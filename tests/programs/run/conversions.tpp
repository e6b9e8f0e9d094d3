flutuante metade(flutuante: x)
  retorna(x / 2)
fim
flutuante mesmo(inteiro: n)
  retorna(n)
fim
inteiro principal()
  inteiro: i
  flutuante: f
  i := 2.9
  escreva(i)
  i := -2.9
  escreva(i)
  f := 7 / 2
  escreva(f)
  escreva(metade(5))
  escreva(mesmo(3.99))
  retorna(0)
fim

{* teste
--- stdout
2
-2
3.000000
2.500000
3.000000
*}
