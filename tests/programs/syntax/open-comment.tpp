inteiro principal()
  inteiro: x, y, v[5]
  {* começa
  retorna(0)
fim
{* teste
--- stderr
p.tpp:3:3: erro: este comentário nunca é fechado: falta `*}` [ERR-LEX-UNC-COMMENT]
    3 |   {* começa
      |   ^~
  sugestão:
    3 |   {* começa *}
--- stderr-en
p.tpp:3:3: error: this comment is never closed: `*}` is missing [ERR-LEX-UNC-COMMENT]
    3 |   {* começa
      |   ^~
  suggestion:
    3 |   {* começa *}
*}
