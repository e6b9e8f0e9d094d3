{ 1.0 }
principal()
  se 1 então escreva(1) fim - 1
fim
{* teste
--- stderr
p.tpp:3:29: erro: `-` não cabe aqui [ERR-SYN-UNEXPECTED]
    3 |   se 1 então escreva(1) fim - 1
      |                             ^
--- stderr-en
p.tpp:3:29: error: `-` does not fit here [ERR-SYN-UNEXPECTED]
    3 |   se 1 então escreva(1) fim - 1
      |                             ^
*}
