f(inteiro: w[])
fim
inteiro principal()
  flutuante: v[2]
  f(v)
  leia(v[0])
  escreva(v[0])
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-ARRAY-ARG 5
*}
