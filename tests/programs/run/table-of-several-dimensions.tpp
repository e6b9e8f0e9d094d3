{* Enough constants for a table, with rows that are short, long, a bare number, and left over. *}
mostra(inteiro: M[][])
  escreva(M[0][0] * 100 + M[0][1] * 10 + M[0][2])
  escreva(M[1][0] * 100 + M[1][1] * 10 + M[1][2])
fim

principal()
  inteiro: n := 2
  inteiro: T[3][2][3], U[n][2][3]
  T := {{{1, 2, 3, 9}, {4}, {9, 9, 9}}, {5, {6, 7}}, 8, {{9, 9, 9}, {9, 9, 9}}}
  mostra(T[0])
  mostra(T[1])
  mostra(T[2])
  U := {{{1, 2, 3}, {4, 5, 6}}, {{7, 8}, {9}}, {{9, 9, 9, 9}, {9, 9, 9}}}
  mostra(U[1])
fim

{* teste
--- stdout
123
400
500
670
800
0
780
900
*}
