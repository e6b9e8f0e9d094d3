(inteiro, inteiro) f()
  retorna(1)
fim
inteiro principal()
  f()
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-FUNC-RET-NUM-ERROR 2
--- stderr
p.tpp:2:3: erro: `f` deve devolver 2 valores, mas este `retorna` tem 1 [ERR-SEM-FUNC-RET-NUM-ERROR]
    2 |   retorna(1)
      |   ^~~~~~~~~~
  nota: `f` foi definida aqui
    1 | (inteiro, inteiro) f()
      | ^~~~~~~~~~~~~~~~~~~~~~
--- stderr-en
p.tpp:2:3: error: `f` must return 2 values, but this `retorna` has 1 [ERR-SEM-FUNC-RET-NUM-ERROR]
    2 |   retorna(1)
      |   ^~~~~~~~~~
  note: `f` is defined here
    1 | (inteiro, inteiro) f()
      | ^~~~~~~~~~~~~~~~~~~~~~
*}
