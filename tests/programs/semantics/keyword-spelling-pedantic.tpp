inteiro principal()
  Escreva(1)
  retorna(0)
fim

{* teste
--- flags --pedantic
--- keys
ERR-SEM-CALL-FUNC-NOT-DECL 2
*}
