f(inteiro: n)
  se n > 0 então f(n - 1) fim
fim
inteiro principal()
  retorna(0)
fim

{* teste
--- keys
WAR-SEM-FUNC-DECL-NOT-USED 1
*}
