inteiro: a := 1
a := a + 1

{* teste
--- keys
ERR-SEM-MAIN-NOT-DECL 1
--- stderr
p.tpp:1:1: erro: falta a função `principal`, por onde o programa começa [ERR-SEM-MAIN-NOT-DECL]
    1 | inteiro: a := 1
      | ^
  nota: escreva `inteiro principal()`, depois os comandos, `retorna(0)` e `fim`
--- stderr-en
p.tpp:1:1: error: there is no function `principal`, which is where a program starts [ERR-SEM-MAIN-NOT-DECL]
    1 | inteiro: a := 1
      | ^
  note: write `inteiro principal()`, then the statements, `retorna(0)` and `fim`
*}
