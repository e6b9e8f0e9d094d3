{ old }
(inteiro, inteiro) dois()
  retorna(5, 2)
fim
inteiro principal()
  inteiro: a, b
  (a, b) := dois()
  escreva(a - b)
  retorna(0)
fim

{* teste
--- stdout
3
*}
