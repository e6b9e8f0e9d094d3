inteiro: g := 5
inteiro antigo()
  retorna(g)
fim
inteiro: visto := antigo()
inteiro: g
inteiro principal()
  escreva(visto)
  escreva(antigo())
  retorna(0)
fim

{* teste
--- stdout
5
0
*}
