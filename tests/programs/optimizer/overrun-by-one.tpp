{* The test before the loop fails, and the checked copy faults at the last turn. *}
laço()
  inteiro: v[3], i
  i := 0
  repita
    v[0] := i
    v[i] := i
    i := i + 1
  até i > 3
  escreva(v[0])
fim
principal()
  laço()
fim
{* teste
--- fault ERR-RUN-INDEX 7
*}
