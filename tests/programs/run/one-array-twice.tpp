mexe(inteiro: a[], inteiro: b[])
  a[0] := 10
  b[0] := b[0] + 1
  a[1] := a[0]
fim
inteiro principal()
  inteiro: v[3] := {1, 2, 3}
  mexe(v, v)
  escreva(v[1])
  retorna(0)
fim

{* teste
--- stdout
11
*}
