g()
  f()
fim
f()
fim
inteiro principal()
  f()
  g()
  retorna(0)
fim

{* teste
--- flags --pedantic
--- keys
ERR-SEM-CALL-FUNC-NOT-DECL 2
--- stderr
p.tpp:2:3: erro: a função `f` ainda não foi definida neste ponto [ERR-SEM-CALL-FUNC-NOT-DECL]
    2 |   f()
      |   ^
  nota: `f` só é definida aqui; mova a definição para antes de quem a chama
    4 | f()
      | ^
--- stderr-en
p.tpp:2:3: error: the function `f` has not been defined yet at this point [ERR-SEM-CALL-FUNC-NOT-DECL]
    2 |   f()
      |   ^
  note: `f` is defined only here; move the definition above its caller
    4 | f()
      | ^
*}
