inteiro principal()
  inteiro: v[2]
  escreva(v)
  leia(v[0])
  escreva(v[0])
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-ARRAY-DIM 3
*}
