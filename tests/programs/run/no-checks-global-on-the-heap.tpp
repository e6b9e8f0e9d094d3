inteiro: n := 3
inteiro: v[n], grande[10000000]
principal()
  v[2] := 5
  grande[9999999] := v[2] + 1
  escreva(grande[9999999])
fim

{* teste
--- flags --no-checks
--- stdout
6
*}
