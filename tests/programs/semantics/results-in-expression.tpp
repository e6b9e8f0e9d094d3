(inteiro, inteiro) dois()
  retorna(1, 2)
fim
inteiro principal()
  escreva(dois() + 1)
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-CALL-FUNC-MULTI-RET-IN-EXP 5
*}
