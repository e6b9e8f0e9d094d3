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
--- stderr
p.tpp:3:12: aviso: há elementos demais para `a`: a lista tem 2, e só há lugar para 1; o resto é descartado [WAR-SEM-ARRAY-INIT-EXCESS-ELEMS]
    3 |   a := {1, 2}
      |            ^
  nota: `a` foi declarada aqui, como `inteiro`
    2 |   inteiro: a := {1}
      |            ^
p.tpp:4:9: erro: há chaves demais para `a`: no lugar de `{1}` deve vir um número [ERR-SEM-ARRAY-INIT-DIM]
    4 |   a := {{1}}
      |         ^~~
  nota: `a` foi declarada aqui, como `inteiro`
    2 |   inteiro: a := {1}
      |            ^
--- stderr-en
p.tpp:3:12: warning: too many elements for `a`: the list has 2, and there is room for only 1; the rest is dropped [WAR-SEM-ARRAY-INIT-EXCESS-ELEMS]
    3 |   a := {1, 2}
      |            ^
  note: `a` is declared here, as `inteiro`
    2 |   inteiro: a := {1}
      |            ^
p.tpp:4:9: error: too many braces for `a`: a number must stand in the place of `{1}` [ERR-SEM-ARRAY-INIT-DIM]
    4 |   a := {{1}}
      |         ^~~
  note: `a` is declared here, as `inteiro`
    2 |   inteiro: a := {1}
      |            ^
*}
