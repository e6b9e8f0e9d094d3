{* 1.1 *}
principal()
  inteiro: a
  a := { uma ou outra } 2
  escreva(a)
fim
{* teste
--- stderr
p.tpp:4:8: erro: aqui, `{` abre uma lista de valores; um comentário fica entre `{*` e `*}` [ERR-SYN-FOREIGN]
    4 |   a := { uma ou outra } 2
      |        ^
  correção:
    4 |   a := {* uma ou outra *} 2
--- stderr-en
p.tpp:4:8: error: here `{` opens a list of values; a comment stands between `{*` and `*}` [ERR-SYN-FOREIGN]
    4 |   a := { uma ou outra } 2
      |        ^
  fix:
    4 |   a := {* uma ou outra *} 2
*}
