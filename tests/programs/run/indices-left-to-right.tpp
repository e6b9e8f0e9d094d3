inteiro diz(inteiro: n)
  escreva(n)
  retorna(n)
fim
inteiro principal()
  inteiro: M[diz(2)][diz(3)]
  escreva(M[diz(1)][diz(2)])
  retorna(0)
fim

{* teste
--- stdout
2
3
1
2
0
*}
