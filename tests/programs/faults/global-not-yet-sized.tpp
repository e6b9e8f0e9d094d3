inteiro: n := espia()
inteiro: v[n + 1]
inteiro espia()
  retorna(v[0])
fim
inteiro principal()
  retorna(0)
fim

{* teste
--- stdout
--- fault ERR-RUN-INDEX 4
*}
