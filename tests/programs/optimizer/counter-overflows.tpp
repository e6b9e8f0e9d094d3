laço()
  inteiro: v[1], i
  i := 2147483645
  repita
    v[0] := i
    i := i + 1
  até i > 2147483647
fim
principal()
  laço()
fim
{* teste
--- fault ERR-RUN-OVERFLOW 6
*}
