f(inteiro: parado, inteiro: w[])
fim
inteiro principal()
  inteiro: nunca
  inteiro: escrita
  inteiro: lida, passado[2]
  escrita := lida
  f(lida, passado)
  retorna(0)
fim

{* teste
--- keys
WAR-SEM-VAR-DECL-NOT-USED 4
WAR-SEM-VAR-DECL-INIT-NOT-USED 5
WAR-SEM-VAR-DECL-NOT-INIT 7
--- stderr
p.tpp:4:12: aviso: a variável `nunca` foi declarada, mas nunca é usada [WAR-SEM-VAR-DECL-NOT-USED]
    4 |   inteiro: nunca
      |            ^~~~~
p.tpp:5:12: aviso: a variável `escrita` recebe um valor, mas ele nunca é usado [WAR-SEM-VAR-DECL-INIT-NOT-USED]
    5 |   inteiro: escrita
      |            ^~~~~~~
p.tpp:7:14: aviso: a variável `lida` é usada, mas nunca recebe um valor; por isso, vale sempre zero [WAR-SEM-VAR-DECL-NOT-INIT]
    7 |   escrita := lida
      |              ^~~~
  nota: `lida` foi declarada aqui; dê-lhe um valor com `:=` ou com `leia`
    6 |   inteiro: lida, passado[2]
      |            ^~~~
--- stderr-en
p.tpp:4:12: warning: the variable `nunca` is declared but never used [WAR-SEM-VAR-DECL-NOT-USED]
    4 |   inteiro: nunca
      |            ^~~~~
p.tpp:5:12: warning: the variable `escrita` is given a value that is never used [WAR-SEM-VAR-DECL-INIT-NOT-USED]
    5 |   inteiro: escrita
      |            ^~~~~~~
p.tpp:7:14: warning: the variable `lida` is used but never given a value, so it is always zero [WAR-SEM-VAR-DECL-NOT-INIT]
    7 |   escrita := lida
      |              ^~~~
  note: `lida` is declared here; give it a value with `:=` or with `leia`
    6 |   inteiro: lida, passado[2]
      |            ^~~~
*}
