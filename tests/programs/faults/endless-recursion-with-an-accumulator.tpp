{ The optimizer knows how to turn this shape into a loop, and the result is never used. }
inteiro gira(inteiro: n) retorna(n * gira(n)) fim
inteiro principal()
  gira(1)
  retorna(0)
fim

{* teste
--- fault ERR-RUN-STACK 2
*}
