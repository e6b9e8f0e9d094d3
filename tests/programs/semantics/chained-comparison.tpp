inteiro principal()
  escreva(1 < 2 < 3)
  retorna(0)
fim

{* teste
--- keys
WAR-SEM-REL-CHAIN 2
*}
