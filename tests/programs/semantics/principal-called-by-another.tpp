inteiro principal()
  retorna(0)
fim
inteiro: g := principal()
g := g + 1

{* teste
--- keys
ERR-SEM-CALL-FUNC-MAIN-NOT-ALLOWED 4
*}
