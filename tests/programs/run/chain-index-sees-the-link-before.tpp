inteiro principal()
  inteiro: v[3], i
  v[i] := i := 2
  escreva(v[0])
  escreva(v[2])
  retorna(0)
fim

{* teste
--- stdout
0
2
*}
