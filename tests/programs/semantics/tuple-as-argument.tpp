inteiro principal()
  escreva((1, 2))
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-TUPLE-NOT-ALLOWED 2
*}
