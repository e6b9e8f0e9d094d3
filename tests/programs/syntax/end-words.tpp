inteiro principal()
  inteiro: x, y, v[5]
  se x > 0 então
    y := 1
  fimse
  se x > 0 então
    y := 1
  fim se
  se x > 0 então
    y := 1
  senão:
    y := 2
  fim
  retorna(0)
fim
{* teste
--- stderr
p.tpp:5:3: erro: TPP não tem `fimse`: funções e `se` terminam só com `fim` [ERR-SYN-FOREIGN]
    5 |   fimse
      |   ^~~~~
  correção:
    5 |   fim
p.tpp:8:3: erro: TPP não tem `fim se`: funções e `se` terminam só com `fim` [ERR-SYN-FOREIGN]
    8 |   fim se
      |   ^~~~~~
  correção:
    8 |   fim
p.tpp:11:8: erro: `senão` se escreve sozinho, sem `:` [ERR-SYN-UNEXPECTED]
   11 |   senão:
      |        ^
  correção:
   11 |   senão
--- stderr-en
p.tpp:5:3: error: TPP has no `fimse`: functions and `se` end with just `fim` [ERR-SYN-FOREIGN]
    5 |   fimse
      |   ^~~~~
  fix:
    5 |   fim
p.tpp:8:3: error: TPP has no `fim se`: functions and `se` end with just `fim` [ERR-SYN-FOREIGN]
    8 |   fim se
      |   ^~~~~~
  fix:
    8 |   fim
p.tpp:11:8: error: `senão` is written alone, without `:` [ERR-SYN-UNEXPECTED]
   11 |   senão:
      |        ^
  fix:
   11 |   senão
--- fixed
inteiro principal()
  inteiro: x, y, v[5]
  se x > 0 então
    y := 1
  fim
  se x > 0 então
    y := 1
  fim
  se x > 0 então
    y := 1
  senão
    y := 2
  fim
  retorna(0)
fim
*}
