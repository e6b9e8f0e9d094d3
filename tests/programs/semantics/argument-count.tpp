f(inteiro: a, inteiro: b)
fim
inteiro principal()
  f(1, 2)
  f(1.5)
  f(1.5, 2.5, 3.5)
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-CALL-FUNC-WITH-FEW-ARGS 5
ERR-SEM-CALL-FUNC-WITH-MANY-ARGS 6
--- stderr
p.tpp:5:3: erro: faltam argumentos: `f` espera 2 argumentos, mas a chamada passa 1 [ERR-SEM-CALL-FUNC-WITH-FEW-ARGS]
    5 |   f(1.5)
      |   ^~~~~~
  nota: `f` foi definida aqui
    1 | f(inteiro: a, inteiro: b)
      | ^~~~~~~~~~~~~~~~~~~~~~~~~
p.tpp:6:3: erro: há argumentos demais: `f` espera 2 argumentos, mas a chamada passa 3 [ERR-SEM-CALL-FUNC-WITH-MANY-ARGS]
    6 |   f(1.5, 2.5, 3.5)
      |   ^~~~~~~~~~~~~~~~
  nota: `f` foi definida aqui
    1 | f(inteiro: a, inteiro: b)
      | ^~~~~~~~~~~~~~~~~~~~~~~~~
--- stderr-en
p.tpp:5:3: error: too few arguments: `f` takes 2 arguments, but the call passes 1 [ERR-SEM-CALL-FUNC-WITH-FEW-ARGS]
    5 |   f(1.5)
      |   ^~~~~~
  note: `f` is defined here
    1 | f(inteiro: a, inteiro: b)
      | ^~~~~~~~~~~~~~~~~~~~~~~~~
p.tpp:6:3: error: too many arguments: `f` takes 2 arguments, but the call passes 3 [ERR-SEM-CALL-FUNC-WITH-MANY-ARGS]
    6 |   f(1.5, 2.5, 3.5)
      |   ^~~~~~~~~~~~~~~~
  note: `f` is defined here
    1 | f(inteiro: a, inteiro: b)
      | ^~~~~~~~~~~~~~~~~~~~~~~~~
*}
