inteiro principal()
  inteiro: M[2][1] := {{1, 2}, {3, 4}, {5}}
  escreva(M[0][0])
  retorna(0)
fim

{* teste
--- keys
WAR-SEM-ARRAY-INIT-EXCESS-ELEMS 2
*}
