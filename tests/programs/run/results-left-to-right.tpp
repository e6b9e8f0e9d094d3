inteiro diz(inteiro: n)
  escreva(n)
  retorna(n)
fim
(inteiro, inteiro) par()
  retorna(diz(1), diz(2))
fim
inteiro principal()
  inteiro: a, b := par()
  escreva(a - b)
  retorna(0)
fim

{* teste
--- stdout
1
2
-1
*}
