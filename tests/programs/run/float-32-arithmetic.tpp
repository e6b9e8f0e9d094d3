inteiro principal()
  flutuante: v[2] := {16777216.0, 0.5}
  escreva(v[0] + 1 + 1)
  escreva(3e38 * 2)
  escreva(v[1])
  retorna(0)
fim

{* teste
--- flags --float=32
--- stdout
16777216.000000
inf
0.500000
*}
