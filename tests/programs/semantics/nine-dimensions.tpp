inteiro principal()
  inteiro: A[1][1][1][1][1][1][1][1][1]
  leia(A[0][0][0][0][0][0][0][0][0])
  escreva(A[0][0][0][0][0][0][0][0][0])
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-ARRAY-DIM 2
--- stderr
p.tpp:2:12: erro: `A` tem 9 dimensões, mas o limite é 8 [ERR-SEM-ARRAY-DIM]
    2 |   inteiro: A[1][1][1][1][1][1][1][1][1]
      |            ^
--- stderr-en
p.tpp:2:12: error: `A` has 9 dimensions, but the limit is 8 [ERR-SEM-ARRAY-DIM]
    2 |   inteiro: A[1][1][1][1][1][1][1][1][1]
      |            ^
*}
