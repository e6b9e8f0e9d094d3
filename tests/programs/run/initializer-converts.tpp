inteiro principal()
  inteiro: v[1] := {-1.9}
  flutuante: w[1] := {2}
  escreva(v[0])
  escreva(w[0])
  retorna(0)
fim

{* teste
--- stdout
-1
2.000000
*}
