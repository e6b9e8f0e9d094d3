inteiro principal()
  Escreva(1)
  retorna(0)
fim

{* teste
--- flags --pedantic
--- keys
ERR-SEM-CALL-FUNC-NOT-DECL 2
--- stderr
p.tpp:2:3: erro: a função `Escreva` não foi definida [ERR-SEM-CALL-FUNC-NOT-DECL]
    2 |   Escreva(1)
      |   ^~~~~~~
  nota: em TPP, quem mostra um valor é `escreva(…)`, um valor por vez
  correção:
    2 |   escreva(1)
--- stderr-en
p.tpp:2:3: error: the function `Escreva` has not been defined [ERR-SEM-CALL-FUNC-NOT-DECL]
    2 |   Escreva(1)
      |   ^~~~~~~
  note: in TPP, values are shown by `escreva(…)`, one at a time
  fix:
    2 |   escreva(1)
*}
