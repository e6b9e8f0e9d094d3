inteiro main()
  retorna(0)
fim

{* teste
--- flags --pedantic
--- keys
ERR-SEM-MAIN-NOT-DECL 1
WAR-SEM-FUNC-DECL-NOT-USED 1
--- stderr
p.tpp:1:9: erro: falta a função `principal`, por onde o programa começa [ERR-SEM-MAIN-NOT-DECL]
    1 | inteiro main()
      |         ^~~~
  nota: o nome precisa ser exatamente esse; troque `main` por `principal`
  correção:
    1 | inteiro principal()
p.tpp:1:9: aviso: a função `main` foi definida, mas o resto do programa nunca a chama [WAR-SEM-FUNC-DECL-NOT-USED]
    1 | inteiro main()
      |         ^~~~
--- stderr-en
p.tpp:1:9: error: there is no function `principal`, which is where a program starts [ERR-SEM-MAIN-NOT-DECL]
    1 | inteiro main()
      |         ^~~~
  note: the name must be exactly that; rename `main` to `principal`
  fix:
    1 | inteiro principal()
p.tpp:1:9: warning: the function `main` is defined, but the rest of the program never calls it [WAR-SEM-FUNC-DECL-NOT-USED]
    1 | inteiro main()
      |         ^~~~
*}
