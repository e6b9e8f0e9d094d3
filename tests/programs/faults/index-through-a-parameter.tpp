inteiro pega(inteiro: w[], inteiro: i)
  retorna(w[i])
fim
inteiro principal()
  inteiro: v[3]
  escreva(pega(v, 2))
  escreva(pega(v, 33))
  retorna(0)
fim

{* teste
--- stdout
0
--- fault ERR-RUN-INDEX 2
*}
