inteiro principal()
  inteiro: x, y, v[5]
  se x = 1 então
    escreva(1)
  senão se x = 2 então
    escreva(2)
  senão se x = 3 então
    escreva(3)
  senão
    escreva(4)
  fim
  retorna(0)
fim
{* teste
--- stderr
p.tpp:5:9: erro: falta o `fim` deste `se`: cada `senão se` abre um `se` novo, com um `fim` só dele [ERR-SYN-SE]
    5 |   senão se x = 2 então
      |         ^~
  sugestão:
   10 |     escreva(4)
   11 |   fim
   12 |   fim
--- stderr-en
p.tpp:5:9: error: this `se` lacks its `fim`: each `senão se` opens a new `se`, with a `fim` of its own [ERR-SYN-SE]
    5 |   senão se x = 2 então
      |         ^~
  suggestion:
   10 |     escreva(4)
   11 |   fim
   12 |   fim
*}
