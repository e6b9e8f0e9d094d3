inteiro principal()
  inteiro: x, y, v[5]
  { fora { dentro } }
  retorna(0)
fim
{* teste
--- stderr
p.tpp:3:21: erro: este `}` não fecha nenhum comentário: um comentário acaba no primeiro `}`, e um bloco, em `fim` [ERR-LEX-INV-CHAR]
    3 |   { fora { dentro } }
      |                     ^
--- stderr-en
p.tpp:3:21: error: this `}` closes no comment: a comment ends at the first `}`, and a block at `fim` [ERR-LEX-INV-CHAR]
    3 |   { fora { dentro } }
      |                     ^
*}
