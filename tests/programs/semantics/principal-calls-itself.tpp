inteiro principal()
  inteiro: n
  leia(n)
  se n > 0 então principal() fim
  retorna(0)
fim

{* teste
--- keys
WAR-SEM-CALL-REC-FUNC-MAIN 4
*}
