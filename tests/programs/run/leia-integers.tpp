inteiro principal()
  inteiro: a, i
  repita
    leia(a)
    escreva(a)
    i := i + 1
  até i = 4
  retorna(0)
fim

{* teste
--- stdin
-2147483648 +2147483647 -0 000000000000000000000000000000000000000000000000000000000000000000000019
--- stdout
-2147483648
2147483647
0
19
*}
