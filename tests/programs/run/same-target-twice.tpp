inteiro principal()
  inteiro: a
  a, a := 1, 2
  escreva(a)
  retorna(0)
fim

{* teste
--- stdout
2
*}
