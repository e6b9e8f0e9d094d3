f(inteiro: parado, inteiro: w[])
fim
inteiro principal()
  inteiro: nunca
  inteiro: escrita
  inteiro: lida, passado[2]
  escrita := lida
  f(lida, passado)
  retorna(0)
fim

{* teste
--- keys
WAR-SEM-VAR-DECL-NOT-USED 4
WAR-SEM-VAR-DECL-INIT-NOT-USED 5
WAR-SEM-VAR-DECL-NOT-INIT 7
*}
