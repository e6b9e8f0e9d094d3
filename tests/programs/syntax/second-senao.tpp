inteiro principal()
  inteiro: x, y, v[5]
  se x > 0 então
    y := 1
  senão
    y := 2
  senão
    y := 3
  fim
  retorna(0)
fim
{* teste
--- stderr
p.tpp:7:3: erro: este `se` já tem um `senão`; para outro caso, use `senão se condição então` [ERR-SYN-SE]
    7 |   senão
      |   ^~~~~
--- stderr-en
p.tpp:7:3: error: this `se` already has a `senão`; for another case, use `senão se condition então` [ERR-SYN-SE]
    7 |   senão
      |   ^~~~~
*}
