inteiro: cedo := mexe()
inteiro: g := 3
inteiro: v[2]
inteiro mexe()
  inteiro: antes := g + v[1]
  v[1] := 9
  retorna(antes)
fim
inteiro principal()
  escreva(cedo)
  escreva(v[1])
  retorna(0)
fim

{* teste
--- stdout
0
0
*}
