g()
  f()
fim
f()
fim
inteiro principal()
  f()
  g()
  retorna(0)
fim

{* teste
--- flags --pedantic
--- keys
ERR-SEM-CALL-FUNC-NOT-DECL 2
*}
