m()9 x
fim

{* teste
--- flags --std=1.0
--- keys
ERR-SEM-MAIN-NOT-DECL 1
ERR-SEM-VAR-NOT-DECL 1
--- stderr
p.tpp:1:1: erro: falta a função `principal`, por onde o programa começa [ERR-SEM-MAIN-NOT-DECL]
    1 | m()9 x
      | ^
  nota: escreva `inteiro principal()`, depois os comandos, `retorna(0)` e `fim`
p.tpp:1:4: erro: depois de `)` deveria vir um operador ou o final da linha, e não `9` [ERR-SEM-VAR-NOT-DECL]
    1 | m()9 x
      |    ^
*}
