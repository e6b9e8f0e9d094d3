principal()
  inteiro: i, v[2]
  v[1] := 2147483647 - 39
  repita
    i := 0
    repita
      v[1] := v[1] + 1
      i := i + 1
    até i = 20
    escreva(v[1])
  até v[1] < 0
fim
{* teste
--- stdout
2147483628
--- fault ERR-RUN-OVERFLOW 7
*}
