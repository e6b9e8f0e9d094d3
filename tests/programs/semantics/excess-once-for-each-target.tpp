inteiro principal()
  inteiro: M[2][1] := {{1, 2}, {3, 4}, {5}}
  escreva(M[0][0])
  retorna(0)
fim

{* teste
--- keys
WAR-SEM-ARRAY-INIT-EXCESS-ELEMS 2
--- stderr
p.tpp:2:28: aviso: há elementos demais para `M`: a lista tem 2, e só há lugar para 1; o resto é descartado [WAR-SEM-ARRAY-INIT-EXCESS-ELEMS]
    2 |   inteiro: M[2][1] := {{1, 2}, {3, 4}, {5}}
      |                            ^
  nota: `M` foi declarada aqui, como `inteiro[][]`
    2 |   inteiro: M[2][1] := {{1, 2}, {3, 4}, {5}}
      |            ^
--- stderr-en
p.tpp:2:28: warning: too many elements for `M`: the list has 2, and there is room for only 1; the rest is dropped [WAR-SEM-ARRAY-INIT-EXCESS-ELEMS]
    2 |   inteiro: M[2][1] := {{1, 2}, {3, 4}, {5}}
      |                            ^
  note: `M` is declared here, as `inteiro[][]`
    2 |   inteiro: M[2][1] := {{1, 2}, {3, 4}, {5}}
      |            ^
*}
