algoritmo "dobro"
var
  x: inteiro
inicio
  leia(x)
  escreval(2 * x)
fimalgoritmo
{* teste
--- stderr
p.tpp:1:1: erro: TPP não tem `algoritmo`: o arquivo traz só variáveis e funções, e o programa começa em `principal` [ERR-SYN-FOREIGN]
    1 | algoritmo "dobro"
      | ^~~~~~~~~~~~~~~~~
p.tpp:2:1: erro: TPP não usa a palavra `var`: uma declaração começa pelo tipo, como em `inteiro: x` [ERR-SYN-FOREIGN]
    2 | var
      | ^~~
  correção:
    2 | (apague esta linha)
p.tpp:3:3: erro: o tipo vem antes do nome: `inteiro: x` [ERR-SYN-FOREIGN]
    3 |   x: inteiro
      |   ^~~~~~~~~~
  correção:
    3 |   inteiro: x
p.tpp:4:1: erro: em TPP, o programa começa em `inteiro principal()`, e não em `inicio` [ERR-SYN-FOREIGN]
    4 | inicio
      | ^~~~~~
  correção:
    4 | inteiro principal()
p.tpp:6:3: erro: em TPP escreve-se `escreva`, e não `escreval` [ERR-SYN-FOREIGN]
    6 |   escreval(2 * x)
      |   ^~~~~~~~
  correção:
    6 |   escreva(2 * x)
p.tpp:7:1: erro: TPP não tem `fimalgoritmo`: funções e `se` terminam só com `fim` [ERR-SYN-FOREIGN]
    7 | fimalgoritmo
      | ^~~~~~~~~~~~
  correção:
    7 | fim
--- stderr-en
p.tpp:1:1: error: TPP has no `algoritmo`: a file holds only variables and functions, and the program starts at `principal` [ERR-SYN-FOREIGN]
    1 | algoritmo "dobro"
      | ^~~~~~~~~~~~~~~~~
p.tpp:2:1: error: TPP does not use the word `var`: a declaration begins with its type, as in `inteiro: x` [ERR-SYN-FOREIGN]
    2 | var
      | ^~~
  fix:
    2 | (delete this line)
p.tpp:3:3: error: the type comes before the name: `inteiro: x` [ERR-SYN-FOREIGN]
    3 |   x: inteiro
      |   ^~~~~~~~~~
  fix:
    3 |   inteiro: x
p.tpp:4:1: error: a TPP program starts at `inteiro principal()`, not at `inicio` [ERR-SYN-FOREIGN]
    4 | inicio
      | ^~~~~~
  fix:
    4 | inteiro principal()
p.tpp:6:3: error: TPP writes `escreva`, not `escreval` [ERR-SYN-FOREIGN]
    6 |   escreval(2 * x)
      |   ^~~~~~~~
  fix:
    6 |   escreva(2 * x)
p.tpp:7:1: error: TPP has no `fimalgoritmo`: functions and `se` end with just `fim` [ERR-SYN-FOREIGN]
    7 | fimalgoritmo
      | ^~~~~~~~~~~~
  fix:
    7 | fim
*}
