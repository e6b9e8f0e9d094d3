inteiro principal()
  inteiro: x, y, v[5]
  senão
    y := 2
  fim
  retorna(0)
fim
{* teste
--- stderr
p.tpp:3:3: erro: este `senão` não pertence a nenhum `se` aberto [ERR-SYN-SE]
    3 |   senão
      |   ^~~~~
--- stderr-en
p.tpp:3:3: error: this `senão` belongs to no open `se` [ERR-SYN-SE]
    3 |   senão
      |   ^~~~~
*}
