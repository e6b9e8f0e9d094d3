inteiro: v[2] := {5}
inteiro antigo()
  retorna(v[0])
fim
inteiro: v[2]
inteiro principal()
  escreva(antigo())
  escreva(v[0])
  retorna(0)
fim

{* teste
--- stdout
5
0
*}
