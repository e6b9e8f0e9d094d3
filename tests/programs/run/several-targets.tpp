inteiro principal()
  inteiro: a, b := 1, 2
  inteiro: v[3]
  a, b := b, a
  escreva(a)
  (a, b) := (a + b, a - b)
  escreva(b)
  b, v[b] := 2, 7
  escreva(v[2])
  flutuante: f
  f := a := 2.5
  escreva(f)
  inteiro: c := b := 6
  escreva(b + c)
  retorna(0)
fim

{* teste
--- stdout
2
1
7
2.000000
12
*}
