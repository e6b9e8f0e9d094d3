f()
fim
inteiro principal()
  escreva(f())
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-CALL-FUNC-NO-VALUE 4
*}
