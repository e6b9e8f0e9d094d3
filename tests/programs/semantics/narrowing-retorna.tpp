inteiro f()
  retorna(1.5)
fim
inteiro principal()
  escreva(f())
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-FUNC-RET-TYPE-ERROR 2
--- stderr
p.tpp:2:11: erro: `f` deve devolver `inteiro`, mas `1.5` é `flutuante` [ERR-SEM-FUNC-RET-TYPE-ERROR]
    2 |   retorna(1.5)
      |           ^~~
  nota: troque o tipo do resultado por `flutuante`, ou guarde antes o valor em uma variável `inteiro`
    1 | inteiro f()
      | ^~~~~~~~~~~
--- stderr-en
p.tpp:2:11: error: `f` must return `inteiro`, but `1.5` is `flutuante` [ERR-SEM-FUNC-RET-TYPE-ERROR]
    2 |   retorna(1.5)
      |           ^~~
  note: change the result type to `flutuante`, or first store the value in an `inteiro` variable
    1 | inteiro f()
      | ^~~~~~~~~~~
*}
