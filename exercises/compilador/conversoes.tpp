flutuante metade(inteiro: n)
  retorna(n / 2)
fim

inteiro principal()
  inteiro: i := 7
  flutuante: x := i
  escreva(i / 2 * 1.0)
  escreva(1.0 * i / 2)
  escreva(metade(x + 0.9))
  escreva((x > i) + 1)
  x := i := -2.7
  escreva(x)
  retorna(0)
fim
