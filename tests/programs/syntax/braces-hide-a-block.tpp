inteiro principal()
  inteiro: x, y, v[5]
  se x > 0 então {
    escreva(x + y + v[0])
  } fim
  retorna(0)
fim
{* teste
--- stderr
p.tpp:2:15: aviso: a variável `y` foi declarada, mas nunca é usada [WAR-SEM-VAR-DECL-NOT-USED]
    2 |   inteiro: x, y, v[5]
      |               ^
p.tpp:2:18: aviso: a variável `v` foi declarada, mas nunca é usada [WAR-SEM-VAR-DECL-NOT-USED]
    2 |   inteiro: x, y, v[5]
      |                  ^
p.tpp:3:6: aviso: a variável `x` é usada, mas nunca recebe um valor; por isso, vale sempre zero [WAR-SEM-VAR-DECL-NOT-INIT]
    3 |   se x > 0 então {
      |      ^
  nota: `x` foi declarada aqui; dê-lhe um valor com `:=` ou com `leia`
    2 |   inteiro: x, y, v[5]
      |            ^
p.tpp:3:18: aviso: estes comandos nunca são executados: `{ … }` é um comentário, e não um bloco [WAR-SYN-BRACES]
    3 |   se x > 0 então {
      |                  ^
  sugestão:
    3 |   se x > 0 então 
    5 |    fim
--- stderr-en
p.tpp:2:15: warning: the variable `y` is declared but never used [WAR-SEM-VAR-DECL-NOT-USED]
    2 |   inteiro: x, y, v[5]
      |               ^
p.tpp:2:18: warning: the variable `v` is declared but never used [WAR-SEM-VAR-DECL-NOT-USED]
    2 |   inteiro: x, y, v[5]
      |                  ^
p.tpp:3:6: warning: the variable `x` is used but never given a value, so it is always zero [WAR-SEM-VAR-DECL-NOT-INIT]
    3 |   se x > 0 então {
      |      ^
  note: `x` is declared here; give it a value with `:=` or with `leia`
    2 |   inteiro: x, y, v[5]
      |            ^
p.tpp:3:18: warning: these statements never run: `{ … }` is a comment, not a block [WAR-SYN-BRACES]
    3 |   se x > 0 então {
      |                  ^
  suggestion:
    3 |   se x > 0 então 
    5 |    fim
*}
