f(inteiro: n)
  se n > 0 então f(n - 1) fim
fim
inteiro principal()
  retorna(0)
fim

{* teste
--- keys
WAR-SEM-FUNC-DECL-NOT-USED 1
--- stderr
p.tpp:1:1: aviso: a função `f` foi definida, mas o resto do programa nunca a chama [WAR-SEM-FUNC-DECL-NOT-USED]
    1 | f(inteiro: n)
      | ^
--- stderr-en
p.tpp:1:1: warning: the function `f` is defined, but the rest of the program never calls it [WAR-SEM-FUNC-DECL-NOT-USED]
    1 | f(inteiro: n)
      | ^
*}
