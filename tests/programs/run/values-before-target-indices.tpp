inteiro diz(inteiro: n)
  escreva(n)
  retorna(n)
fim
inteiro principal()
  inteiro: v[2]
  v[diz(0)], v[diz(1)] := diz(3), diz(4)
  escreva(v[1] * 10 + v[0])
  retorna(0)
fim

{* teste
--- stdout
3
4
0
1
43
*}
