inteiro: g
g = 1
inteiro principal()
  retorna(0)
fim
principal()
{* teste
--- stderr
p.tpp:2:3: erro: para dar um valor a uma variável, use `:=`, e não `=` [ERR-SYN-UNEXPECTED]
    2 | g = 1
      |   ^
  correção:
    2 | g := 1
p.tpp:6:1: erro: `principal()` está fora de qualquer função, onde só cabem declarações e atribuições [ERR-SYN-MISPLACED]
    6 | principal()
      | ^~~~~~~~~~~
  nota: o programa começa sozinho em `principal`: ponha os comandos entre `inteiro principal()` e o seu `fim`
--- stderr-en
p.tpp:2:3: error: to give a variable a value, use `:=`, not `=` [ERR-SYN-UNEXPECTED]
    2 | g = 1
      |   ^
  fix:
    2 | g := 1
p.tpp:6:1: error: `principal()` is outside any function, where only declarations and assignments can stand [ERR-SYN-MISPLACED]
    6 | principal()
      | ^~~~~~~~~~~
  note: the program starts by itself at `principal`: put the statements between `inteiro principal()` and its `fim`
*}
