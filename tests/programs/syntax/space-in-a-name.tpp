inteiro principal()
  inteiro: n, m := 5, 7
  inteiro: valor total, a b
  valor total := a + b
  escreva(valor total)
  n 31
  retorna(0)
fim
{* teste
--- keys
ERR-SYN-UNEXPECTED 3
ERR-SYN-UNEXPECTED 6
--- stderr
p.tpp:3:12: erro: um nome não pode ter espaço; escreva `valor_total` [ERR-SYN-UNEXPECTED]
    3 |   inteiro: valor total, a b
      |            ^~~~~~~~~~~
  nota: depois de `a` deveria vir `:=`, `,`, `[` ou o final da linha, e não `b`
  sugestão:
    3 |   inteiro: valor_total, a, b
    4 |   valor_total := a + b
    5 |   escreva(valor_total)
p.tpp:6:4: erro: para dar um valor a `n`, falta `:=`, como em `n := 31` [ERR-SYN-UNEXPECTED]
    6 |   n 31
      |    ^
  sugestão:
    6 |   n := 31
--- stderr-en
p.tpp:3:12: error: a name cannot hold a space; write `valor_total` [ERR-SYN-UNEXPECTED]
    3 |   inteiro: valor total, a b
      |            ^~~~~~~~~~~
  note: after `a` there should be `:=`, `,`, `[` or the end of the line, not `b`
  suggestion:
    3 |   inteiro: valor_total, a, b
    4 |   valor_total := a + b
    5 |   escreva(valor_total)
p.tpp:6:4: error: to give `n` a value, `:=` is missing, as in `n := 31` [ERR-SYN-UNEXPECTED]
    6 |   n 31
      |    ^
  suggestion:
    6 |   n := 31
*}
