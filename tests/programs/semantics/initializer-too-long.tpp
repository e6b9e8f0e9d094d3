inteiro principal()
  inteiro: v[2] := {1, 2, 3}
  escreva(v[0])
  retorna(0)
fim

{* teste
--- keys
WAR-SEM-ARRAY-INIT-EXCESS-ELEMS 2
--- stderr
p.tpp:2:27: aviso: há elementos demais para `v`: a lista tem 3, e só há lugar para 2; o resto é descartado [WAR-SEM-ARRAY-INIT-EXCESS-ELEMS]
    2 |   inteiro: v[2] := {1, 2, 3}
      |                           ^
  nota: `v` foi declarada aqui, como `inteiro[]`
    2 |   inteiro: v[2] := {1, 2, 3}
      |            ^
--- stderr-en
p.tpp:2:27: warning: too many elements for `v`: the list has 3, and there is room for only 2; the rest is dropped [WAR-SEM-ARRAY-INIT-EXCESS-ELEMS]
    2 |   inteiro: v[2] := {1, 2, 3}
      |                           ^
  note: `v` is declared here, as `inteiro[]`
    2 |   inteiro: v[2] := {1, 2, 3}
      |            ^
*}
