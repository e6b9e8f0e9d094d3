inteiro: g[2]
inteiro troca(inteiro: v[])
  g[0] := 1
  v[0] := 2
  retorna(g[0])
fim
principal()
  escreva(troca(g))
fim
{* teste
--- stdout
2
*}
