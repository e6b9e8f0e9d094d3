inteiro principal()
  escreva(7 / 2)
  escreva(-7 / 2)
  escreva(7 / -2)
  escreva(7 / 2.0)
  escreva(2 + 3 * 4 - 1)
  escreva(10 - 3 - 2)
  escreva(100 / 10 / 5)
  escreva(-2147483648)
  escreva(010)
  retorna(0)
fim

{* teste
--- stdout
3
-3
-3
3.500000
13
5
2
-2147483648
10
*}
