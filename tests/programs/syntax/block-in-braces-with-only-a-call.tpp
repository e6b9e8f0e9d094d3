f()
fim
principal()
  if (1) {
    f()
  } senão
    f()
  fim
fim
{* teste
--- stderr
p.tpp:4:3: erro: em TPP escreve-se `se`, e não `if` [ERR-SYN-FOREIGN]
    4 |   if (1) {
      |   ^~
  nota: falta `então` depois da condição `(1)`
  nota: em TPP, chaves não marcam blocos: o bloco começa sem `{` e termina em `fim`
  correção:
    4 |   se (1) então
    6 |   senão
--- stderr-en
p.tpp:4:3: error: TPP writes `se`, not `if` [ERR-SYN-FOREIGN]
    4 |   if (1) {
      |   ^~
  note: `então` is missing after the condition `(1)`
  note: in TPP braces do not mark blocks: a block begins with no `{` and ends at `fim`
  fix:
    4 |   se (1) então
    6 |   senão
*}
