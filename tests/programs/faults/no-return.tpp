inteiro sinal(inteiro: n)
  se n > 0 então retorna(1) fim
fim
inteiro principal()
  escreva(sinal(1))
  escreva(sinal(0))
  retorna(0)
fim

{* teste
--- stdout
1
--- fault ERR-RUN-NO-RETURN 3
*}
