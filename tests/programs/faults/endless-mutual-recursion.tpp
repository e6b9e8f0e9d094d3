{ Both functions share a line, since either may be the one that runs out of stack. }
ping() pong() fim pong() ping() fim
inteiro principal()
  ping()
  retorna(0)
fim

{* teste
--- stdout
--- fault ERR-RUN-STACK 2
*}
