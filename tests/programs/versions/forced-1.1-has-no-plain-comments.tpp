inteiro principal()
  {1}
  retorna(0)
fim

{* teste
--- flags --std=1.1
--- keys
ERR-SEM-ARRAY-INIT-IN-EXP 2
*}
