inteiro principal()
  inteiro: x, y, v[5]
  se x > 0 então
    se y > 0 então
      escreva(1)
    escreva(2)
  fim
  retorna(0)
fim
{* teste
--- stderr
p.tpp:4:5: erro: falta o `fim` deste `se` [ERR-SYN-SE]
    4 |     se y > 0 então
      |     ^~
  sugestão:
    5 |       escreva(1)
    6 |     fim
--- stderr-en
p.tpp:4:5: error: this `se` lacks its `fim` [ERR-SYN-SE]
    4 |     se y > 0 então
      |     ^~
  suggestion:
    5 |       escreva(1)
    6 |     fim
*}
