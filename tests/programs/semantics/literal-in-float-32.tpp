inteiro principal()
  escreva(1e39)
  retorna(0)
fim

{* teste
--- flags --float=32
--- keys
ERR-SEM-NUM-RANGE 2
*}
