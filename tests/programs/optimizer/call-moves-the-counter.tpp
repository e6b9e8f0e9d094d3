inteiro: i, v[4]
pula()
  i := i + 4
fim
principal()
  i := 0
  repita
    pula()
    escreva(v[i])
    i := i + 1
  até i >= 4
fim
{* teste
--- fault ERR-RUN-INDEX 9
*}
