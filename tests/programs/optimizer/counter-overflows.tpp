principal()
  inteiro: v[1], i
  i := 2147483645
  repita
    escreva(i + v[0])
    i := i + 1
  até i > 2147483647
fim
{* teste
--- stdout
2147483645
2147483646
2147483647
--- fault ERR-RUN-OVERFLOW 6
*}
