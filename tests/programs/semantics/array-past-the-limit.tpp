inteiro principal()
  inteiro: M[10001][10000]
  leia(M[0][0])
  escreva(M[0][0])
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-ARRAY-SIZE 2
*}
