(inteiro, inteiro) dois()
  retorna(1, 2)
fim
inteiro principal()
  escreva(dois() + 1)
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-CALL-FUNC-MULTI-RET-IN-EXP 5
--- stderr
p.tpp:5:11: erro: `dois` devolve 2 valores, mas aqui só cabe um [ERR-SEM-CALL-FUNC-MULTI-RET-IN-EXP]
    5 |   escreva(dois() + 1)
      |           ^~~~~~
  nota: guarde-os antes, cada um em uma variável, como em `a, b := dois(…)`
--- stderr-en
p.tpp:5:11: error: `dois` returns 2 values, but only one fits here [ERR-SEM-CALL-FUNC-MULTI-RET-IN-EXP]
    5 |   escreva(dois() + 1)
      |           ^~~~~~
  note: store them first, each in a variable, as in `a, b := dois(…)`
*}
