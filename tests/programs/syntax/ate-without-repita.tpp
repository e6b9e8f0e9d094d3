inteiro principal()
  inteiro: x, y, v[5]
    x := x - 1
  até x = 0
  retorna(0)
fim
{* teste
--- stderr
p.tpp:4:3: erro: este `até` não tem um `repita` que abra o laço [ERR-SYN-UNEXPECTED]
    4 |   até x = 0
      |   ^~~
--- stderr-en
p.tpp:4:3: error: this `até` has no `repita` to open its loop [ERR-SYN-UNEXPECTED]
    4 |   até x = 0
      |   ^~~
*}
