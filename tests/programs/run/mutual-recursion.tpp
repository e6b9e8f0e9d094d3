inteiro par(inteiro: n)
  se n = 0 então retorna(1) fim
  retorna(impar(n - 1))
fim
inteiro impar(inteiro: n)
  se n = 0 então retorna(0) fim
  retorna(par(n - 1))
fim
inteiro principal()
  escreva(par(10))
  escreva(par(7))
  retorna(0)
fim

{* teste
--- stdout
1
0
*}
