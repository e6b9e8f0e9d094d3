inteiro principal()
  escreva(!5)
  escreva(!0)
  escreva(!0.0)
  escreva(2 && 4)
  escreva(1 || 0 && 0)
  escreva(1.5 < 2)
  escreva(2 <> 2.0)
  escreva(3 > 2 > 1)
  se 0.25 então escreva(9) fim
  retorna(0)
fim

{* teste
--- stdout
0
1
1
1
0
1
0
0
9
*}
