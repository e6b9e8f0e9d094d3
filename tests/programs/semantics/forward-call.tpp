inteiro principal()
  f()
  retorna(0)
fim
f()
fim

{* teste
--- keys
WAR-SEM-CALL-FUNC-BEFORE-DECL 2
*}
