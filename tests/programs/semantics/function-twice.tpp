f()
fim
f()
fim
inteiro principal()
  f()
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-FUNC-DECL-PREV 3
--- stderr
p.tpp:3:1: erro: já existe uma função chamada `f`; dê outro nome a uma das duas [ERR-SEM-FUNC-DECL-PREV]
    3 | f()
      | ^
  nota: a primeira definição está aqui
    1 | f()
      | ^
--- stderr-en
p.tpp:3:1: error: there is already a function named `f`; rename one of the two [ERR-SEM-FUNC-DECL-PREV]
    3 | f()
      | ^
  note: the first definition is here
    1 | f()
      | ^
*}
