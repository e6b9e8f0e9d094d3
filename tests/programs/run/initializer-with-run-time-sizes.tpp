inteiro principal()
  inteiro: n
  leia(n)
  inteiro: M[n][n] := {{1, 2, 99}, {3}, {98, 97}}
  escreva(M[0][1])
  escreva(M[1][0])
  escreva(M[1][1])
  retorna(0)
fim

{* teste
--- stdin
2
--- stdout
2
3
0
*}
