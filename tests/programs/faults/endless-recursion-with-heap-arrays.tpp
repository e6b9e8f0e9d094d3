gira(inteiro: n)
  inteiro: v[n]
  v[0] := n
  gira(v[0])
fim
inteiro principal()
  gira(1000000)
  retorna(0)
fim

{* teste
--- fault ERR-RUN-STACK 1
*}
