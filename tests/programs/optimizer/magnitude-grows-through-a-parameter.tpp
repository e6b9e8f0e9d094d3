inteiro: v[40]
põe(inteiro: a[], inteiro: x)
  a[39] := x
fim
principal()
  inteiro: i, s, x := 0, 0, 1
  repita
    v[0] := x
    põe(v, x)
    i := 0
    s := 0
    repita
      s := s + v[i]
      i := i + 1
    até i = 40
    escreva(s)
    põe(v, 2147483647)
    i := 0
    repita
      s := v[i] + 1
      i := i + 1
    até i = 40
  até s = 0
fim
{* teste
--- stdout
2
--- fault ERR-RUN-OVERFLOW 20
*}
