inteiro principal()
  inteiro: x, y, v[5]
  x := 1 y := 2
  y := x
    * 2
  se x > 0
  então
    y := 1
  fim
  {* a comment makes this 1.1 *}
  retorna(0)
fim
{* teste
--- stderr
p.tpp:3:10: erro: em TPP 1.1 cada comando tem a sua linha; passe `y := 2` para a próxima [ERR-SYN-UNEXPECTED]
    3 |   x := 1 y := 2
      |          ^
  correção:
    3 |   x := 1
    4 |   y := 2
p.tpp:5:5: erro: em TPP 1.1 o comando acabou na linha anterior; ponha `*` no final dela [ERR-SYN-UNEXPECTED]
    5 |     * 2
      |     ^
  correção:
    4 |   y := x *
    5 |     2
p.tpp:7:3: erro: em TPP 1.1 o comando acabou na linha anterior; ponha `então` no final dela [ERR-SYN-SE]
    7 |   então
      |   ^~~~~
  correção:
    6 |   se x > 0 então
    7 | (apague esta linha)
--- stderr-en
p.tpp:3:10: error: in TPP 1.1 each statement has its own line; move `y := 2` to the next [ERR-SYN-UNEXPECTED]
    3 |   x := 1 y := 2
      |          ^
  fix:
    3 |   x := 1
    4 |   y := 2
p.tpp:5:5: error: in TPP 1.1 the statement ended on the line before; put `*` at the end of that line [ERR-SYN-UNEXPECTED]
    5 |     * 2
      |     ^
  fix:
    4 |   y := x *
    5 |     2
p.tpp:7:3: error: in TPP 1.1 the statement ended on the line before; put `então` at the end of that line [ERR-SYN-SE]
    7 |   então
      |   ^~~~~
  fix:
    6 |   se x > 0 então
    7 | (delete this line)
*}
