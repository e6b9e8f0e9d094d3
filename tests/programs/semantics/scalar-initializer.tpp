inteiro principal()
  inteiro: a := {1}
  a := {1, 2}
  a := {{1}}
  retorna(a)
fim

{* teste
--- keys
WAR-SEM-ARRAY-INIT-EXCESS-ELEMS 3
ERR-SEM-ARRAY-INIT-DIM 4
*}
