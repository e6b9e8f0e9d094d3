inteiro principal()
  inteiro: x, y, v[5]
  inteiro: inicio, fim
  fim := 10
  se inicio < fim então
    escreva(fim - inicio)
  fim
  retorna(0)
fim
{* teste
--- stderr
p.tpp:3:20: erro: `fim` é uma palavra reservada e não pode ser o nome de uma variável; escolha outro [ERR-SYN-UNEXPECTED]
    3 |   inteiro: inicio, fim
      |                    ^~~
--- stderr-en
p.tpp:3:20: error: `fim` is a keyword and cannot name a variable; choose another name [ERR-SYN-UNEXPECTED]
    3 |   inteiro: inicio, fim
      |                    ^~~
*}
