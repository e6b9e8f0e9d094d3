inteiro principal()
  inteiro: v[3], i
  leia(i)
  leia(v[i])
  retorna(0)
fim

{* teste
--- stdin
-17 4
--- stdout
--- fault ERR-RUN-INDEX 4
*}
