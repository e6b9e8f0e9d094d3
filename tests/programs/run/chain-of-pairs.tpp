inteiro principal()
  inteiro: a, b
  flutuante: x, y
  x, y := a, b := 1.5, 2.5
  escreva(x)
  escreva(y)
  escreva(a * 10 + b)
  retorna(0)
fim

{* teste
--- stdout
1.000000
2.000000
12
*}
