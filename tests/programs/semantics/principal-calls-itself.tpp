inteiro principal()
  inteiro: n
  leia(n)
  se n > 0 então principal() fim
  retorna(0)
fim

{* teste
--- keys
WAR-SEM-CALL-REC-FUNC-MAIN 4
--- stderr
p.tpp:4:18: aviso: `principal` chama a si mesma; para repetir comandos, prefira `repita` [WAR-SEM-CALL-REC-FUNC-MAIN]
    4 |   se n > 0 então principal() fim
      |                  ^~~~~~~~~
--- stderr-en
p.tpp:4:18: warning: `principal` calls itself; to run statements again, prefer `repita` [WAR-SEM-CALL-REC-FUNC-MAIN]
    4 |   se n > 0 então principal() fim
      |                  ^~~~~~~~~
*}
