inteiro errada(inteiro: n)
  se n então retorna(nada) fim
fim
principal()
  inteiro: nunca, dupla
  escreva(nunca + dupla + errada(1))
  inteiro: dupla
  dupla := 1
fim

{* teste
--- keys
ERR-SEM-VAR-NOT-DECL 2
WAR-SEM-VAR-DECL-NOT-INIT 6
WAR-SEM-VAR-DECL-PREV 7
--- stderr
p.tpp:2:22: erro: a variável `nada` não foi declarada [ERR-SEM-VAR-NOT-DECL]
    2 |   se n então retorna(nada) fim
      |                      ^~~~
  nota: declare-a antes de usá-la, com `inteiro: nada` ou `flutuante: nada`
p.tpp:6:11: aviso: a variável `nunca` é usada, mas nunca recebe um valor; por isso, vale sempre zero [WAR-SEM-VAR-DECL-NOT-INIT]
    6 |   escreva(nunca + dupla + errada(1))
      |           ^~~~~
  nota: `nunca` foi declarada aqui; dê-lhe um valor com `:=` ou com `leia`
    5 |   inteiro: nunca, dupla
      |            ^~~~~
p.tpp:7:12: aviso: `dupla` já foi declarada neste escopo; as duas declarações são da mesma variável [WAR-SEM-VAR-DECL-PREV]
    7 |   inteiro: dupla
      |            ^~~~~
  nota: `dupla` foi declarada aqui, como `inteiro`
    5 |   inteiro: nunca, dupla
      |                   ^~~~~
--- stderr-en
p.tpp:2:22: error: the variable `nada` has not been declared [ERR-SEM-VAR-NOT-DECL]
    2 |   se n então retorna(nada) fim
      |                      ^~~~
  note: declare it before using it, with `inteiro: nada` or `flutuante: nada`
p.tpp:6:11: warning: the variable `nunca` is used but never given a value, so it is always zero [WAR-SEM-VAR-DECL-NOT-INIT]
    6 |   escreva(nunca + dupla + errada(1))
      |           ^~~~~
  note: `nunca` is declared here; give it a value with `:=` or with `leia`
    5 |   inteiro: nunca, dupla
      |            ^~~~~
p.tpp:7:12: warning: `dupla` is already declared in this scope; both declarations name the same variable [WAR-SEM-VAR-DECL-PREV]
    7 |   inteiro: dupla
      |            ^~~~~
  note: `dupla` is declared here, as `inteiro`
    5 |   inteiro: nunca, dupla
      |                   ^~~~~
*}
