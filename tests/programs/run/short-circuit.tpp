inteiro diz(inteiro: n)
  escreva(n)
  retorna(n)
fim
inteiro principal()
  inteiro: v[2], i
  i := 2
  se i < 2 && v[i] = 0 então escreva(1) fim
  se 1 || diz(5) então escreva(2) fim
  se diz(0) || diz(6) então escreva(3) fim
  retorna(0)
fim

{* teste
--- stdout
2
0
6
3
*}
