inteiro principal()
  inteiro: v[2] := {1, 2, 3}
  escreva(v[0])
  retorna(0)
fim

{* teste
--- keys
WAR-SEM-ARRAY-INIT-EXCESS-ELEMS 2
*}
