inteiro principal()
  inteiro: n
  se n > 0 então
    inteiro: v[n]
  fim
  escreva(v[0])
  retorna(0)
fim

{* teste
--- stdout
--- fault ERR-RUN-INDEX 6
*}
