{ One line, whether the fault points at the call or at the function. }
inteiro gira(inteiro: n) retorna(gira(n)) fim
inteiro principal()
  escreva(1)
  escreva(gira(1))
  retorna(0)
fim

{* teste
--- stdout
1
--- fault ERR-RUN-STACK 2
*}
