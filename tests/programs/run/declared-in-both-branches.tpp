inteiro principal()
  se 1 então inteiro: t := 1 senão inteiro: t := 2 fim
  escreva(t)
  se 0 então inteiro: v[3] fim
  escreva(v[2])
  retorna(0)
fim

{* teste
--- stdout
1
0
*}
