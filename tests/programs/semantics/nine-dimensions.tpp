inteiro principal()
  inteiro: A[1][1][1][1][1][1][1][1][1]
  leia(A[0][0][0][0][0][0][0][0][0])
  escreva(A[0][0][0][0][0][0][0][0][0])
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-ARRAY-DIM 2
*}
