inteiro principal()
  inteiro: v[2], w[2], M[2][2]
  v := 0
  v := w
  M[0] := {1, 2}
  leia(M[1])
  retorna(v[0] + M[0][0])
fim

{* teste
--- keys
ERR-SEM-ARRAY-DIM 3
ERR-SEM-ARRAY-DIM 4
ERR-SEM-ARRAY-DIM 6
*}
