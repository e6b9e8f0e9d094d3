inteiro principal()
  inteiro: v[2] := {{1, 2}}
  leia(v[0])
  escreva(v[0])
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-ARRAY-INIT-DIM 2
*}
