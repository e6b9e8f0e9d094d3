inteiro main()
  retorna(0)
fim

{* teste
--- keys
WAR-SEM-MAIN-NAME 1
*}
