{* The test before the loop fails, and the checked copy faults at the last turn. *}
principal()
  inteiro: v[3], i
  i := 0
  repita
    escreva(i)
    v[i] := i
    i := i + 1
  até i > 3
  escreva(v[0])
fim
{* teste
--- stdout
0
1
2
3
--- fault ERR-RUN-INDEX 7
*}
