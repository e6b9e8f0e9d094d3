inteiro principal()
  inteiro: a, b, c := 8, 4, 2
  escreva(a - b - c)
  escreva(a - (b - c))
  escreva(-a + b * c)
  escreva(a > b > c)
  escreva(1 || 1 && 0)
  escreva(!a = b)
  retorna(0)
fim
