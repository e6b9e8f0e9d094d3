inteiro principal()
  f()
  retorna(0)
fim
f()
fim

{* teste
--- keys
WAR-SEM-CALL-FUNC-BEFORE-DECL 2
--- stderr
p.tpp:2:3: aviso: a função `f` é chamada antes de ser definida [WAR-SEM-CALL-FUNC-BEFORE-DECL]
    2 |   f()
      |   ^
  nota: `f` só é definida aqui; mova a definição para antes de quem a chama
    5 | f()
      | ^
--- stderr-en
p.tpp:2:3: warning: the function `f` is called before it is defined [WAR-SEM-CALL-FUNC-BEFORE-DECL]
    2 |   f()
      |   ^
  note: `f` is defined only here; move the definition above its caller
    5 | f()
      | ^
*}
