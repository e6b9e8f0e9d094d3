inteiro: g := 1
g := g + 1
inteiro principal()
  inteiro: a
  flutuante: a
  inteiro: g := 2
  escreva(g)
  retorna(0)
fim

{* teste
--- keys
WAR-SEM-VAR-DECL-PREV 5
--- stderr
p.tpp:5:14: aviso: `a` já foi declarada neste escopo; daqui em diante, o nome passa a ser de uma nova variável [WAR-SEM-VAR-DECL-PREV]
    5 |   flutuante: a
      |              ^
  nota: `a` foi declarada aqui, como `inteiro`
    4 |   inteiro: a
      |            ^
--- stderr-en
p.tpp:5:14: warning: `a` is already declared in this scope; from here on, the name stands for a new variable [WAR-SEM-VAR-DECL-PREV]
    5 |   flutuante: a
      |              ^
  note: `a` is declared here, as `inteiro`
    4 |   inteiro: a
      |            ^
*}
