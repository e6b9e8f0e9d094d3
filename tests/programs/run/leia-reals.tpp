inteiro principal()
  flutuante: x
  inteiro: i
  repita
    leia(x)
    escreva(x)
    i := i + 1
  até i = 5
  retorna(0)
fim

{* teste
--- stdin
-3,25 +1.5 1E2 2,5e+1 4294967296
--- stdout
-3.250000
1.500000
100.000000
25.000000
4294967296.000000
*}
