inteiro principal()
  escreva(2147483648)
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-NUM-RANGE 2
*}
