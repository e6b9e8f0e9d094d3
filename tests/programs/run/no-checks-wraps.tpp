inteiro principal()
  inteiro: a
  leia(a)
  escreva(a + 1)
  escreva(a * 2)
  escreva(a + 1 > a)
  retorna(0)
fim

{* teste
--- flags --no-checks
--- stdin
2147483647
--- stdout
-2147483648
-2
0
*}
