marca(inteiro: onde[], inteiro: v[])
  inteiro: i, t := 0, 0
  repita
    t := onde[0]
    v[t] := i
    i := i + 1
  até i = 3
fim
principal()
  inteiro: onde[1], v[2] := {1}, {0}
  marca(onde, v)
  escreva(v[1])
fim
{* teste
--- stdout
2
*}
