inteiro principal()
  retorna(0)
fim
inteiro: g := principal()
g := g + 1

{* teste
--- keys
ERR-SEM-CALL-FUNC-MAIN-NOT-ALLOWED 4
--- stderr
p.tpp:4:15: erro: `principal` não pode ser chamada daqui: ela roda sozinha quando o programa começa [ERR-SEM-CALL-FUNC-MAIN-NOT-ALLOWED]
    4 | inteiro: g := principal()
      |               ^~~~~~~~~
--- stderr-en
p.tpp:4:15: error: `principal` cannot be called from here: it runs by itself when the program starts [ERR-SEM-CALL-FUNC-MAIN-NOT-ALLOWED]
    4 | inteiro: g := principal()
      |               ^~~~~~~~~
*}
