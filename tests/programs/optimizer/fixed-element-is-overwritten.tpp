anda(inteiro: passo[], inteiro: v[])
  inteiro: i := 0
  repita
    v[i + passo[0]] := 3
    i := i + 1
  até i = 4
fim
principal()
  inteiro: v[4]
  anda(v, v)
fim
{* teste
--- fault ERR-RUN-INDEX 4
*}
