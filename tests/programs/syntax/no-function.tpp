inteiro: x
leia(x)
se x > 0 então
  escreva(x)
fim
{* teste
--- stderr
p.tpp:2:1: erro: `leia(x)` está fora de qualquer função, onde só cabem declarações e atribuições [ERR-SYN-MISPLACED]
    2 | leia(x)
      | ^~~~~~~
  nota: o programa começa sozinho em `principal`: ponha os comandos entre `inteiro principal()` e o seu `fim`
--- stderr-en
p.tpp:2:1: error: `leia(x)` is outside any function, where only declarations and assignments can stand [ERR-SYN-MISPLACED]
    2 | leia(x)
      | ^~~~~~~
  note: the program starts by itself at `principal`: put the statements between `inteiro principal()` and its `fim`
*}
