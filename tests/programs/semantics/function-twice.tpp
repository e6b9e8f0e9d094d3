f()
fim
f()
fim
inteiro principal()
  f()
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-FUNC-DECL-PREV 3
*}
