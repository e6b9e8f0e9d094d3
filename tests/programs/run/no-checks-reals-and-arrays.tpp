inteiro principal()
  inteiro: n
  leia(n)
  flutuante: M[n][n]
  leia(M[2][1])
  escreva(M[2][1] + M[1][2])
  retorna(0)
fim

{* teste
--- flags --no-checks
--- stdin
3 2.5
--- stdout
2.500000
*}
