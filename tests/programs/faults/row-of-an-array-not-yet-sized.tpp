inteiro principal()
  inteiro: n
  se n > 0 então
    inteiro: M[3][n]
  fim
  M[0] := {1}
  retorna(0)
fim

{* teste
--- fault ERR-RUN-INDEX 6
*}
