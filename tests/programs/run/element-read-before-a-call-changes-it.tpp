inteiro muda(inteiro: w[])
  w[0] := 10
  retorna(10)
fim
inteiro principal()
  inteiro: v[1] := {1}
  escreva(v[0] + muda(v))
  escreva(v[0])
  retorna(0)
fim

{* teste
--- stdout
11
10
*}
