inteiro principal()
  inteiro: x, y, v[5]
  se (x > 0) {
    y := 1
  } senão {
    y := 2
  }
  retorna(0)
fim
{* teste
--- stderr
p.tpp:3:13: erro: falta `então` depois da condição `(x > 0)` [ERR-SYN-SE]
    3 |   se (x > 0) {
      |             ^
  nota: em TPP, chaves não marcam blocos: o bloco começa sem `{` e termina em `fim`
  correção:
    3 |   se (x > 0) então
    5 |   senão {
p.tpp:5:11: erro: em TPP, chaves não marcam blocos: o bloco começa sem `{` e termina em `fim` [ERR-SYN-FOREIGN]
    5 |   } senão {
      |           ^
  correção:
    5 |   } senão
    7 |   fim
--- stderr-en
p.tpp:3:13: error: `então` is missing after the condition `(x > 0)` [ERR-SYN-SE]
    3 |   se (x > 0) {
      |             ^
  note: in TPP braces do not mark blocks: a block begins with no `{` and ends at `fim`
  fix:
    3 |   se (x > 0) então
    5 |   senão {
p.tpp:5:11: error: in TPP braces do not mark blocks: a block begins with no `{` and ends at `fim` [ERR-SYN-FOREIGN]
    5 |   } senão {
      |           ^
  fix:
    5 |   } senão
    7 |   fim
*}
