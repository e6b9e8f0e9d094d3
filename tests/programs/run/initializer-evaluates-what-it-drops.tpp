inteiro diz(inteiro: n)
  escreva(n)
  retorna(n)
fim
inteiro principal()
  inteiro: v[2] := {diz(1), diz(2), diz(3)}
  escreva(v[1])
  retorna(0)
fim

{* teste
--- stdout
1
2
3
2
*}
