(inteiro, flutuante) divide(inteiro: a, inteiro: b)
  retorna(a / b, a - a / b * b)
fim
inteiro principal()
  inteiro: q
  flutuante: r
  q, r := divide(17, 5)
  escreva(q)
  escreva(r)
  (r, q) := divide(9, 2)
  escreva(r)
  divide(1, 1)
  retorna(0)
fim

{* teste
--- stdout
3
2.000000
4.000000
*}
