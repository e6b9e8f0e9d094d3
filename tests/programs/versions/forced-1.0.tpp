inteiro principal()
  inteiro: a
  a := 1
  + 2
  escreva(a)
  retorna(0)
fim

{* teste
--- flags --std=1.0
--- stdout
3
*}
