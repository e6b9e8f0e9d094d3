inteiro principal()
  retorna(1 < 2.5 < 3.5 < 4)
fim

{* teste
--- keys
WAR-SEM-REL-CHAIN 2
*}
