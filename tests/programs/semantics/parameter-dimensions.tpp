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
*}
