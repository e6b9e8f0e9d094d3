{* nada *}
{* teste
--- stderr
p.tpp:1:1: erro: o arquivo não tem nenhuma declaração [ERR-SYN-EOF-INESPERADO]
    1 | {* nada *}
      | ^
  nota: o menor programa tem três linhas: `inteiro principal()`, `retorna(0)` e `fim`
--- stderr-en
p.tpp:1:1: error: the file has no declaration [ERR-SYN-EOF-INESPERADO]
    1 | {* nada *}
      | ^
  note: the smallest program has three lines: `inteiro principal()`, `retorna(0)` and `fim`
*}
