{* 1.1 *}
principal()
  inteiro: b := 8
  b := b - (b > 1) and (b > 2)
fim
{* teste
--- stderr
p.tpp:4:20: erro: em TPP escreve-se `&&`, e não `and` [ERR-SYN-FOREIGN]
    4 |   b := b - (b > 1) and (b > 2)
      |                    ^~~
  nota: em Pascal, `and` vem antes das comparações, e em outras linguagens, depois; mostre a ordem com parênteses
--- stderr-en
p.tpp:4:20: error: TPP writes `&&`, not `and` [ERR-SYN-FOREIGN]
    4 |   b := b - (b > 1) and (b > 2)
      |                    ^~~
  note: in Pascal `and` comes before comparisons, and in other languages after them; show the order with parentheses
*}
