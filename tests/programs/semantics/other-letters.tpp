f(inteiro: π)
fim
inteiro principal()
  f(3)
  retorna(0)
fim

{* teste
--- keys
*}
