inteiro principal(inteiro: n)
  retorna(n)
fim

{* teste
--- keys
ERR-SEM-MAIN-SIGNATURE 1
*}
