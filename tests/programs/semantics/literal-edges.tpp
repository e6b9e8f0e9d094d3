inteiro principal()
  escreva(-2147483648)
  escreva(1 - 2147483648)
  escreva(1e39)
  escreva(1e309)
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-NUM-RANGE 3
ERR-SEM-NUM-RANGE 5
*}
