(inteiro, inteiro) f()
  retorna(1)
fim
inteiro principal()
  f()
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-FUNC-RET-NUM-ERROR 2
*}
