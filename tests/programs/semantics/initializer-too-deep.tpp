inteiro principal()
  inteiro: v[2] := {{1, 2}}
  leia(v[0])
  escreva(v[0])
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-ARRAY-INIT-DIM 2
--- stderr
p.tpp:2:21: erro: há chaves demais para `v`: no lugar de `{1, 2}` deve vir um número [ERR-SEM-ARRAY-INIT-DIM]
    2 |   inteiro: v[2] := {{1, 2}}
      |                     ^~~~~~
  nota: `v` foi declarada aqui, como `inteiro[]`
    2 |   inteiro: v[2] := {{1, 2}}
      |            ^
--- stderr-en
p.tpp:2:21: error: too many braces for `v`: a number must stand in the place of `{1, 2}` [ERR-SEM-ARRAY-INIT-DIM]
    2 |   inteiro: v[2] := {{1, 2}}
      |                     ^~~~~~
  note: `v` is declared here, as `inteiro[]`
    2 |   inteiro: v[2] := {{1, 2}}
      |            ^
*}
