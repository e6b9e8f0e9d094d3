inteiro principal()
  inteiro: x
  x[0] := 1
  leia(x)
  escreva(x)
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-ARRAY-DIM 3
--- stderr
p.tpp:3:3: erro: `x` não é um arranjo, e por isso não aceita índices [ERR-SEM-ARRAY-DIM]
    3 |   x[0] := 1
      |   ^~~~
  nota: `x` foi declarada aqui, como `inteiro`
    2 |   inteiro: x
      |            ^
--- stderr-en
p.tpp:3:3: error: `x` is not an array, so it takes no indices [ERR-SEM-ARRAY-DIM]
    3 |   x[0] := 1
      |   ^~~~
  note: `x` is declared here, as `inteiro`
    2 |   inteiro: x
      |            ^
*}
