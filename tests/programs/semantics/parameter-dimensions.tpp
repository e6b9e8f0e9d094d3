oito(inteiro: A[][][][][][][][])
fim
nove(inteiro: A[][][][][][][][][])
  escreva(A[0])
fim
inteiro principal()
  inteiro: A[1][1][1][1][1][1][1][1], M[10000][10000]
  oito(A)
  nove(M)
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-ARRAY-DIM 3
--- stderr
p.tpp:3:15: erro: `A` tem 9 dimensões, mas o limite é 8 [ERR-SEM-ARRAY-DIM]
    3 | nove(inteiro: A[][][][][][][][][])
      |               ^
--- stderr-en
p.tpp:3:15: error: `A` has 9 dimensions, but the limit is 8 [ERR-SEM-ARRAY-DIM]
    3 | nove(inteiro: A[][][][][][][][][])
      |               ^
*}
