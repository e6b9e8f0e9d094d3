inteiro main()
  retorna(0)
fim

{* teste
--- flags --pedantic
--- keys
ERR-SEM-MAIN-NOT-DECL 1
WAR-SEM-FUNC-DECL-NOT-USED 1
*}
