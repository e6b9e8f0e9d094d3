inteiro principal()
  inteiro: v[10]
  v[5 * 2] := 1
  leia(v[0])
  escreva(v[0])
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-ARRAY-INDEX-OUT-OF-RANGE 3
*}
