inteiro principal()
  inteiro: x, y, v[5]
  inteiro f()
    retorna(1)
  fim
  retorna(0)
fim
{* teste
--- stderr
p.tpp:3:3: erro: a função `f` não pode ficar dentro de outra; mova-a para antes desta [ERR-SYN-MISPLACED]
    3 |   inteiro f()
      |   ^~~~~~~~~~~
--- stderr-en
p.tpp:3:3: error: the function `f` cannot stand inside another; move it before this one [ERR-SYN-MISPLACED]
    3 |   inteiro f()
      |   ^~~~~~~~~~~
*}
