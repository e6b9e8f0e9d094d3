f()
fim
inteiro principal()
  escreva(f())
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-CALL-FUNC-NO-VALUE 4
--- stderr
p.tpp:4:11: erro: `f` não devolve nenhum valor, mas aqui é preciso um [ERR-SEM-CALL-FUNC-NO-VALUE]
    4 |   escreva(f())
      |           ^~~
  nota: para que `f` devolva um valor, escreva o tipo antes do nome, como em `inteiro f(…)`
    1 | f()
      | ^~~
--- stderr-en
p.tpp:4:11: error: `f` returns no value, but one is needed here [ERR-SEM-CALL-FUNC-NO-VALUE]
    4 |   escreva(f())
      |           ^~~
  note: for `f` to return a value, write its type before the name, as in `inteiro f(…)`
    1 | f()
      | ^~~
*}
