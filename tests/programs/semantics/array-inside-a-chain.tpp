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
--- stderr
p.tpp:3:8: erro: `v` é um arranjo, e não pode ser passado adiante em uma cadeia de `:=`; separe as atribuições [ERR-SEM-ARRAY-DIM]
    3 |   x := v := {1, 2, 3}
      |        ^
--- stderr-en
p.tpp:3:8: error: `v` is an array, and cannot be passed along a chain of `:=`; split the assignments [ERR-SEM-ARRAY-DIM]
    3 |   x := v := {1, 2, 3}
      |        ^
*}
