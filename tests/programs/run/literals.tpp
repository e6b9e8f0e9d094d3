inteiro principal()
  flutuante: a
  a := 2.
  escreva(a)
  escreva(.5)
  escreva(1e3)
  escreva(a-1.5e2)
  escreva(2.5E-1)
  escreva(16777217.0)
  retorna(0)
fim

{* teste
--- stdout
2.000000
0.500000
1000.000000
-148.000000
0.250000
16777217.000000
*}
