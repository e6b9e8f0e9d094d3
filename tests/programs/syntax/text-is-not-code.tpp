inteiro principal()
  inteiro: n, m := 5, 7
  {* soma {* x *} um e outro, ate o Fim *}
  calcula a soma e a média
  n ou m
  retorna(0)
fim
{* teste
--- stderr
p.tpp:3:41: erro: este `*}` não fecha nenhum comentário: um comentário acaba no primeiro `*}`, e um bloco, em `fim` [ERR-SYN-UNEXPECTED]
    3 |   {* soma {* x *} um e outro, ate o Fim *}
      |                                         ^~
p.tpp:4:3: erro: isto parece uma frase, e não um comando; um comentário fica entre `{*` e `*}` [ERR-SYN-UNEXPECTED]
    4 |   calcula a soma e a média
      |   ^~~~~~~~~~~~~~~~~~~~~~~~
p.tpp:5:5: erro: em TPP escreve-se `||`, e não `ou` [ERR-SYN-FOREIGN]
    5 |   n ou m
      |     ^~
--- stderr-en
p.tpp:3:41: error: this `*}` closes no comment: a comment ends at the first `*}`, and a block at `fim` [ERR-SYN-UNEXPECTED]
    3 |   {* soma {* x *} um e outro, ate o Fim *}
      |                                         ^~
p.tpp:4:3: error: this looks like a sentence, not a statement; a comment stands between `{*` and `*}` [ERR-SYN-UNEXPECTED]
    4 |   calcula a soma e a média
      |   ^~~~~~~~~~~~~~~~~~~~~~~~
p.tpp:5:5: error: TPP writes `||`, not `ou` [ERR-SYN-FOREIGN]
    5 |   n ou m
      |     ^~
--- fixed
inteiro principal()
  inteiro: n, m := 5, 7
  {* soma {* x *} um e outro, ate o Fim *}
  calcula a soma e a média
  n ou m
  retorna(0)
fim
*}
