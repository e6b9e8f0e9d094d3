inteiro principal()
  retorna(0)
fim
inteiro: 1
f(inteiro: a b)
fim
{* teste
--- stderr
p.tpp:4:10: erro: depois de `:` deveria vir um nome, e não `1` [ERR-SYN-UNEXPECTED]
    4 | inteiro: 1
      |          ^
p.tpp:5:14: erro: depois de `a` deveria vir `,`, `)` ou `[`, e não `b` [ERR-SYN-PARAMETRO]
    5 | f(inteiro: a b)
      |              ^
--- stderr-en
p.tpp:4:10: error: after `:` there should be a name, not `1` [ERR-SYN-UNEXPECTED]
    4 | inteiro: 1
      |          ^
p.tpp:5:14: error: after `a` there should be `,`, `)` or `[`, not `b` [ERR-SYN-PARAMETRO]
    5 | f(inteiro: a b)
      |              ^
*}
