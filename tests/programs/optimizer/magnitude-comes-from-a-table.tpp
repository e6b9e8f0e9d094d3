principal()
  inteiro: i, s, x, v[20]
  x := 1
  repita
    v := {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, x}
    i := 0
    s := 0
    repita
      s := s + v[i]
      i := i + 1
    até i = 20
    escreva(s)
    x := x + 1073741816
  até x < 0
fim
{* teste
--- stdout
16
1073741832
--- fault ERR-RUN-OVERFLOW 9
*}
