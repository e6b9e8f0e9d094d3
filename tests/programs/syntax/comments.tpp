inteiro principal()
  inteiro: x, y, v[5]
  // soma os dois
  y := x // guarda o valor
  # como em Python
  /* em duas
     linhas */
  (* Pascal *)
  retorna(0)
fim
{* teste
--- stderr
p.tpp:3:3: erro: em TPP, um comentário fica entre `{*` e `*}`, e não começa com `//` [ERR-SYN-FOREIGN]
    3 |   // soma os dois
      |   ^~
  correção:
    3 |   {* soma os dois *}
p.tpp:4:10: erro: em TPP, um comentário fica entre `{*` e `*}`, e não começa com `//` [ERR-SYN-FOREIGN]
    4 |   y := x // guarda o valor
      |          ^~
  correção:
    4 |   y := x {* guarda o valor *}
p.tpp:5:3: erro: em TPP, um comentário fica entre `{*` e `*}`, e não começa com `#` [ERR-LEX-INV-CHAR]
    5 |   # como em Python
      |   ^
  correção:
    5 |   {* como em Python *}
p.tpp:6:3: erro: em TPP, um comentário fica entre `{*` e `*}`, e não começa com `/*` [ERR-SYN-FOREIGN]
    6 |   /* em duas
      |   ^~
  correção:
    6 |   {* em duas
    7 |      linhas *}
p.tpp:8:3: erro: em TPP, um comentário fica entre `{*` e `*}`, e não começa com `(*` [ERR-SYN-FOREIGN]
    8 |   (* Pascal *)
      |   ^~
  correção:
    8 |   {* Pascal *}
--- stderr-en
p.tpp:3:3: error: in TPP a comment stands between `{*` and `*}`, and does not begin with `//` [ERR-SYN-FOREIGN]
    3 |   // soma os dois
      |   ^~
  fix:
    3 |   {* soma os dois *}
p.tpp:4:10: error: in TPP a comment stands between `{*` and `*}`, and does not begin with `//` [ERR-SYN-FOREIGN]
    4 |   y := x // guarda o valor
      |          ^~
  fix:
    4 |   y := x {* guarda o valor *}
p.tpp:5:3: error: in TPP a comment stands between `{*` and `*}`, and does not begin with `#` [ERR-LEX-INV-CHAR]
    5 |   # como em Python
      |   ^
  fix:
    5 |   {* como em Python *}
p.tpp:6:3: error: in TPP a comment stands between `{*` and `*}`, and does not begin with `/*` [ERR-SYN-FOREIGN]
    6 |   /* em duas
      |   ^~
  fix:
    6 |   {* em duas
    7 |      linhas *}
p.tpp:8:3: error: in TPP a comment stands between `{*` and `*}`, and does not begin with `(*` [ERR-SYN-FOREIGN]
    8 |   (* Pascal *)
      |   ^~
  fix:
    8 |   {* Pascal *}
--- fixed
inteiro principal()
  inteiro: x, y, v[5]
  {* soma os dois *}
  y := x {* guarda o valor *}
  {* como em Python *}
  {* em duas
     linhas *}
  {* Pascal *}
  retorna(0)
fim
*}
