inteiro principal()
  inteiro: n
  leia(n)
  retorna(n)
fim

{* teste
--- stdin
"três\
--- fault ERR-RUN-INPUT 3
p.tpp:3:8: erro de execução: `leia` esperava um número que coubesse em um `inteiro`, mas leu `\"três\\` [ERR-RUN-INPUT]
    3 |   leia(n)
      |        ^
*}
