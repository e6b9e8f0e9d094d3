principal()
  se (1 || 0 && 0)
  {
    escreva(1)
  } senão
    escreva(2)
  fim
fim
{* teste
--- stderr
p.tpp:2:19: erro: falta `então` depois da condição `(1 || 0 && 0)` [ERR-SYN-SE]
    2 |   se (1 || 0 && 0)
      |                   ^
p.tpp:3:3: erro: em TPP, chaves não marcam blocos: o bloco começa sem `{` e termina em `fim` [ERR-SYN-FOREIGN]
    3 |   {
      |   ^
  nota: em TPP, `&&` não tem precedência sobre `||`, então precisa de parênteses para vir antes
  sugestão:
    2 |   se (1 || (0 && 0))
    3 | (apague esta linha)
    5 |   senão
--- stderr-en
p.tpp:2:19: error: `então` is missing after the condition `(1 || 0 && 0)` [ERR-SYN-SE]
    2 |   se (1 || 0 && 0)
      |                   ^
p.tpp:3:3: error: in TPP braces do not mark blocks: a block begins with no `{` and ends at `fim` [ERR-SYN-FOREIGN]
    3 |   {
      |   ^
  note: in TPP, `&&` does not bind tighter than `||`, so it needs parentheses to come first
  suggestion:
    2 |   se (1 || (0 && 0))
    3 | (delete this line)
    5 |   senão
*}
