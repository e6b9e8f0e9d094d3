inteiro principal()
  inteiro /* um */ b = 7
  -- b;
  escreva(b)
fim
{* teste
--- stderr
p.tpp:2:10: erro: falta `:` entre o tipo e o nome: `inteiro: b` [ERR-SYN-UNEXPECTED]
    2 |   inteiro /* um */ b = 7
      |          ^
  nota: em TPP, um comentário fica entre `{*` e `*}`, e não começa com `/*`
  nota: para dar um valor a uma variável, use `:=`, e não `=`
  correção:
    2 |   inteiro: {* um *} b := 7
p.tpp:3:3: erro: TPP não tem `--`; escreva `b := b - 1` [ERR-SYN-FOREIGN]
    3 |   -- b;
      |   ^~
  nota: TPP não usa `;`: o comando acaba com a linha
  correção:
    3 |   b := b - 1
--- stderr-en
p.tpp:2:10: error: `:` is missing between the type and the name: `inteiro: b` [ERR-SYN-UNEXPECTED]
    2 |   inteiro /* um */ b = 7
      |          ^
  note: in TPP a comment stands between `{*` and `*}`, and does not begin with `/*`
  note: to give a variable a value, use `:=`, not `=`
  fix:
    2 |   inteiro: {* um *} b := 7
p.tpp:3:3: error: TPP has no `--`; write `b := b - 1` [ERR-SYN-FOREIGN]
    3 |   -- b;
      |   ^~
  note: TPP does not use `;`: a statement ends with its line
  fix:
    3 |   b := b - 1
*}
