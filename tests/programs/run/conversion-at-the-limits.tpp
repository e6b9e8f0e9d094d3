inteiro principal()
  flutuante: x, y
  leia(x)
  leia(y)
  inteiro: a, b := x, y
  escreva(a)
  escreva(b)
  retorna(0)
fim

{* teste
--- stdin
2147483647.9 -2147483648.9
--- stdout
2147483647
-2147483648
*}
