inteiro principal()
  inteiro: x
  x[0] := 1
  leia(x)
  escreva(x)
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-ARRAY-DIM 3
*}
