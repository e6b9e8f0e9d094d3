inteiro principal()
  inteiro: M[2][2 * 3] := {{1}}
  escreva(M[1][11 / 2])
  escreva(M[0][6])
  escreva(M[0 - 1][0])
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-ARRAY-INDEX-OUT-OF-RANGE 4
ERR-SEM-ARRAY-INDEX-OUT-OF-RANGE 5
*}
