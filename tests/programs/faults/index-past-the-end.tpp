inteiro principal()
  inteiro: notas[5], i
  repita
    escreva(notas[i])
    i := i + 1
  até i > 5
  retorna(0)
fim

{* teste
--- stdout
0
0
0
0
0
--- fault ERR-RUN-INDEX 4
*}
