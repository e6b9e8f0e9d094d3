inteiro conta(inteiro: n)
  se n = 0 então retorna(0) fim
  retorna(conta(n - 1) + 1)
fim
inteiro principal()
  escreva(conta(100000))
  retorna(0)
fim

{* teste
--- stdout
100000
*}
