inteiro: a := 50
inteiro principal()
  inteiro: a, b := a + 1, a
  escreva(a)
  escreva(b)
  retorna(0)
fim

{* teste
--- stdout
1
0
*}
