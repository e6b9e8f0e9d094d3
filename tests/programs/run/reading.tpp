inteiro principal()
  inteiro: a, v[2]
  flutuante: x, y, z
  leia(a)
  leia(v[1])
  leia(x)
  leia(y)
  leia(z)
  escreva(a + v[1])
  escreva(x)
  escreva(y)
  escreva(z)
  retorna(0)
fim

{* teste
--- stdin
+010	-3

3,5 2
1e-3
--- stdout
7
3.500000
2.000000
0.001000
*}
