inteiro main()
  retorna(0)
fim

{* teste
--- keys
WAR-SEM-MAIN-NAME 1
--- stderr
p.tpp:1:9: aviso: o programa vai começar por `main`, mas em TPP essa função se chama `principal` [WAR-SEM-MAIN-NAME]
    1 | inteiro main()
      |         ^~~~
  correção:
    1 | inteiro principal()
--- stderr-en
p.tpp:1:9: warning: the program will start at `main`, but in TPP that function is named `principal` [WAR-SEM-MAIN-NAME]
    1 | inteiro main()
      |         ^~~~
  fix:
    1 | inteiro principal()
*}
