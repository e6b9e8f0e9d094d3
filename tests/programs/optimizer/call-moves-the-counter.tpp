inteiro: i, v[4]
pula()
  i := i + 4
fim
laço()
  i := 0
  repita
    pula()
    v[i] := 1
    i := i + 1
  até i >= 4
fim
principal()
  laço()
fim
{* teste
--- fault ERR-RUN-INDEX 9
*}
