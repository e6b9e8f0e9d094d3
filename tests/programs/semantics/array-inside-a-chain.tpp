inteiro principal()
  inteiro: x, v[3]
  x := v := {1, 2, 3}
  leia(v[0])
  escreva(v[0])
  leia(x)
  escreva(x)
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-ARRAY-DIM 3
*}
