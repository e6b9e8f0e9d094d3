inteiro principal()
  flutuante: z, n
  leia(z)
  n := z / z
  escreva(1 / z)
  escreva(-1 / z)
  escreva(n)
  escreva(-n)
  escreva(n = n)
  escreva(n <> n)
  escreva(n < 1)
  escreva(-z)
  retorna(0)
fim

{* teste
--- stdin
0
--- stdout
inf
-inf
nan
nan
0
1
0
-0.000000
*}
