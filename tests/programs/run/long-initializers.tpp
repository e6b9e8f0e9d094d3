preenche(inteiro: v[])
  v := {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18}
fim
inteiro principal()
  inteiro: curto[2][3], longo[20]
  longo[19] := 7
  preenche(curto[0])
  preenche(longo)
  escreva(curto[0][2])
  escreva(curto[1][0])
  escreva(longo[17])
  escreva(longo[19])
  retorna(0)
fim

{* teste
--- stdout
3
0
18
0
*}
