inteiro primeiro(inteiro: w[])
  retorna(w[0])
fim
inteiro principal()
  inteiro: a, v[1] := 0, {7}
  (a) := 1
  escreva(a + primeiro((v)))
  retorna(0)
fim

{* teste
--- stdout
8
*}
