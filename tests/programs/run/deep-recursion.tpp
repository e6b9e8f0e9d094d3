inteiro desce(inteiro: n)
  se n = 0 então retorna(0) fim
  retorna(desce(n - 1) / 2 + n)
fim
inteiro principal()
  escreva(desce(99000))
  retorna(0)
fim

{* teste
--- stdout
197998
*}
