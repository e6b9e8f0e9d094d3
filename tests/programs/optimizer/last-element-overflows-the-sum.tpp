inteiro soma(inteiro: v[], inteiro: n)
  inteiro: i, total := 0, 0
  repita
    total := total + v[i]
    i := i + 1
  até i = n
  retorna(total)
fim
principal()
  inteiro: v[35] := {-1}
  v[34] := -2147483648
  escreva(soma(v, 34))
  escreva(soma(v, 35))
fim
{* teste
--- stdout
-1
--- fault ERR-RUN-OVERFLOW 4
*}
