principal()
  inteiro: n
  leia(n)
fim

{* teste
--- stdin
−5°
--- fault ERR-RUN-INPUT 3
p.tpp:3:8: erro de execução: `leia` esperava um número que coubesse em um `inteiro`, mas leu `\u22125\u00b0` [ERR-RUN-INPUT]
    3 |   leia(n)
      |        ^
*}
