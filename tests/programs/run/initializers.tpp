{* 1.1 *}
flutuante: G[2][2] := {{1, 2},
                       {3}}
inteiro principal()
  inteiro: v[4] := {1, 2}
  escreva(v[1] + v[3])
  v := {v[1], v[0], 3, 4, 5}
  escreva(v[0] * 10 + v[1])
  v := {9}
  escreva(v[2])
  v[3] := {6, 7}
  escreva(v[3])
  escreva(G[1][0])
  escreva(G[1][1])
  retorna(0)
fim

{* teste
--- stdout
2
21
0
6
3.000000
0.000000
*}
