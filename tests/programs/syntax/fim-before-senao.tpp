inteiro principal()
  inteiro: x, y, v[5]
  se x > 0 então
    y := 1
  fim
  senão
    y := 2
  fim
  retorna(0)
fim
{* teste
--- stderr
p.tpp:5:3: erro: não há `fim` antes do `senão`: um só fecha o `se` inteiro [ERR-SYN-SE]
    5 |   fim
      |   ^~~
  sugestão:
    5 | (apague esta linha)
--- stderr-en
p.tpp:5:3: error: no `fim` comes before `senão`: a single one closes the whole `se` [ERR-SYN-SE]
    5 |   fim
      |   ^~~
  suggestion:
    5 | (delete this line)
*}
