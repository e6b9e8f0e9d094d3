inteiro principal()
  inteiro: n, m := 5, 7
  inteiro: total := n
  Total := m
  escreva(total + Total)
  retorna(0)
fim
{* teste
--- stderr
p.tpp:4:3: erro: a variável `Total` não foi declarada [ERR-SEM-VAR-NOT-DECL]
    4 |   Total := m
      |   ^~~~~
  nota: o nome declarado é `total`; maiúsculas e acentos fazem diferença
    3 |   inteiro: total := n
      |            ^~~~~
  nota: se for outra variável, declare-a, com `inteiro: Total` ou `flutuante: Total`
p.tpp:5:19: erro: a variável `Total` não foi declarada [ERR-SEM-VAR-NOT-DECL]
    5 |   escreva(total + Total)
      |                   ^~~~~
  nota: o nome declarado é `total`; maiúsculas e acentos fazem diferença
    3 |   inteiro: total := n
      |            ^~~~~
  nota: se for outra variável, declare-a, com `inteiro: Total` ou `flutuante: Total`
*}
