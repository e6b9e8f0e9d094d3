laço()
  inteiro: v[4], i
  i := 0
  repita
    v[i] := i
    i := i + 2
  até i = 3
  escreva(v[0])
fim
principal()
  laço()
fim
{* teste
--- fault ERR-RUN-INDEX 5
*}
