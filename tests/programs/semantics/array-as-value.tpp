inteiro principal()
  inteiro: v[2]
  escreva(v)
  leia(v[0])
  escreva(v[0])
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-ARRAY-DIM 3
--- stderr
p.tpp:3:11: erro: `v` é um arranjo, mas aqui só cabe um número; escolha um elemento, com 1 índice entre colchetes [ERR-SEM-ARRAY-DIM]
    3 |   escreva(v)
      |           ^
  nota: `v` foi declarada aqui, como `inteiro[]`
    2 |   inteiro: v[2]
      |            ^
--- stderr-en
p.tpp:3:11: error: `v` is an array, but only a number fits here; pick an element, with 1 index in square brackets [ERR-SEM-ARRAY-DIM]
    3 |   escreva(v)
      |           ^
  note: `v` is declared here, as `inteiro[]`
    2 |   inteiro: v[2]
      |            ^
*}
