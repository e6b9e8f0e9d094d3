inteiro principal()
  inteiro: n
  leia(n)
  inteiro: v[n]
  escreva(v[0])
  retorna(0)
fim

{* teste
--- stdin
-4
--- stdout
--- fault ERR-RUN-ARRAY-SIZE 4
*}
