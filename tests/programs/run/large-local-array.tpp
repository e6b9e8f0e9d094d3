inteiro principal()
  inteiro: v[4000000]
  v[3999999] := 7
  escreva(v[3999999] + v[0])
  retorna(0)
fim

{* teste
--- stdout
7
*}
