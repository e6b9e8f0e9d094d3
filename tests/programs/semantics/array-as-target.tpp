inteiro principal()
  inteiro: v[2], w[2], M[2][2]
  v := 0
  v := w
  M[0] := {1, 2}
  leia(M[1])
  retorna(v[0] + M[0][0])
fim

{* teste
--- keys
ERR-SEM-ARRAY-DIM 3
ERR-SEM-ARRAY-DIM 4
ERR-SEM-ARRAY-DIM 6
--- stderr
p.tpp:3:3: erro: `v` é um arranjo: atribua a um elemento, como `v[0]`, ou use uma lista, como `{1, 2}` [ERR-SEM-ARRAY-DIM]
    3 |   v := 0
      |   ^
  nota: `v` foi declarada aqui, como `inteiro[]`
    2 |   inteiro: v[2], w[2], M[2][2]
      |            ^
p.tpp:4:3: erro: `v` é um arranjo: atribua a um elemento, como `v[0]`, ou use uma lista, como `{1, 2}` [ERR-SEM-ARRAY-DIM]
    4 |   v := w
      |   ^
  nota: `v` foi declarada aqui, como `inteiro[]`
    2 |   inteiro: v[2], w[2], M[2][2]
      |            ^
p.tpp:6:8: erro: um elemento de `M` tem 2 índices, mas aqui há 1 [ERR-SEM-ARRAY-DIM]
    6 |   leia(M[1])
      |        ^~~~
  nota: `M` foi declarada aqui, como `inteiro[][]`
    2 |   inteiro: v[2], w[2], M[2][2]
      |                        ^
--- stderr-en
p.tpp:3:3: error: `v` is an array: assign to an element, such as `v[0]`, or use a list, such as `{1, 2}` [ERR-SEM-ARRAY-DIM]
    3 |   v := 0
      |   ^
  note: `v` is declared here, as `inteiro[]`
    2 |   inteiro: v[2], w[2], M[2][2]
      |            ^
p.tpp:4:3: error: `v` is an array: assign to an element, such as `v[0]`, or use a list, such as `{1, 2}` [ERR-SEM-ARRAY-DIM]
    4 |   v := w
      |   ^
  note: `v` is declared here, as `inteiro[]`
    2 |   inteiro: v[2], w[2], M[2][2]
      |            ^
p.tpp:6:8: error: an element of `M` takes 2 indices, but here it has 1 [ERR-SEM-ARRAY-DIM]
    6 |   leia(M[1])
      |        ^~~~
  note: `M` is declared here, as `inteiro[][]`
    2 |   inteiro: v[2], w[2], M[2][2]
      |                        ^
*}
