inteiro principal()
  inteiro: n, soma, sinal, i, anterior
  flutuante: taxa
  leia(n)
  se n > 0 então sinal := 1 senão taxa := 0.5 fim
  repita
    soma := soma + sinal
    i, anterior := 1, i
  até soma > n
  escreva(taxa * anterior * sinal)
  retorna(0)
fim

{* teste
--- keys
WAR-SEM-MAYBE-NOT-INIT 7
WAR-SEM-MAYBE-NOT-INIT 7
WAR-SEM-MAYBE-NOT-INIT 8
WAR-SEM-MAYBE-NOT-INIT 10
--- stderr
p.tpp:7:13: aviso: a variável `soma` pode ser usada aqui antes de receber um valor; nesse caso, vale zero [WAR-SEM-MAYBE-NOT-INIT]
    7 |     soma := soma + sinal
      |             ^~~~
  nota: `soma` foi declarada aqui; todo caminho até esse uso deve lhe dar um valor, com `:=` ou com `leia`
    2 |   inteiro: n, soma, sinal, i, anterior
      |               ^~~~
p.tpp:7:20: aviso: a variável `sinal` pode ser usada aqui antes de receber um valor; nesse caso, vale zero [WAR-SEM-MAYBE-NOT-INIT]
    7 |     soma := soma + sinal
      |                    ^~~~~
  nota: `sinal` foi declarada aqui; todo caminho até esse uso deve lhe dar um valor, com `:=` ou com `leia`
    2 |   inteiro: n, soma, sinal, i, anterior
      |                     ^~~~~
p.tpp:8:23: aviso: a variável `i` pode ser usada aqui antes de receber um valor; nesse caso, vale zero [WAR-SEM-MAYBE-NOT-INIT]
    8 |     i, anterior := 1, i
      |                       ^
  nota: `i` foi declarada aqui; todo caminho até esse uso deve lhe dar um valor, com `:=` ou com `leia`
    2 |   inteiro: n, soma, sinal, i, anterior
      |                            ^
p.tpp:10:11: aviso: a variável `taxa` pode ser usada aqui antes de receber um valor; nesse caso, vale zero [WAR-SEM-MAYBE-NOT-INIT]
   10 |   escreva(taxa * anterior * sinal)
      |           ^~~~
  nota: `taxa` foi declarada aqui; todo caminho até esse uso deve lhe dar um valor, com `:=` ou com `leia`
    3 |   flutuante: taxa
      |              ^~~~
--- stderr-en
p.tpp:7:13: warning: the variable `soma` may be used here before it is given a value; it is then zero [WAR-SEM-MAYBE-NOT-INIT]
    7 |     soma := soma + sinal
      |             ^~~~
  note: `soma` is declared here; every path to that use should give it a value, with `:=` or with `leia`
    2 |   inteiro: n, soma, sinal, i, anterior
      |               ^~~~
p.tpp:7:20: warning: the variable `sinal` may be used here before it is given a value; it is then zero [WAR-SEM-MAYBE-NOT-INIT]
    7 |     soma := soma + sinal
      |                    ^~~~~
  note: `sinal` is declared here; every path to that use should give it a value, with `:=` or with `leia`
    2 |   inteiro: n, soma, sinal, i, anterior
      |                     ^~~~~
p.tpp:8:23: warning: the variable `i` may be used here before it is given a value; it is then zero [WAR-SEM-MAYBE-NOT-INIT]
    8 |     i, anterior := 1, i
      |                       ^
  note: `i` is declared here; every path to that use should give it a value, with `:=` or with `leia`
    2 |   inteiro: n, soma, sinal, i, anterior
      |                            ^
p.tpp:10:11: warning: the variable `taxa` may be used here before it is given a value; it is then zero [WAR-SEM-MAYBE-NOT-INIT]
   10 |   escreva(taxa * anterior * sinal)
      |           ^~~~
  note: `taxa` is declared here; every path to that use should give it a value, with `:=` or with `leia`
    3 |   flutuante: taxa
      |              ^~~~
*}
