(inteiro, inteiro) principal()
  retorna(0, 0)
fim

{* teste
--- keys
ERR-SEM-MAIN-SIGNATURE 1
*}
