inteiro principal()
  inteiro: i
  repita
    inteiro: s, v[100000], w[i + 50000]
    s := s + v[7] + w[7] + 1
    v[7], w[7] := 5, 5
    i := i + 1
  até i = 3
  escreva(s)
  retorna(0)
fim

{* teste
--- stdout
1
*}
