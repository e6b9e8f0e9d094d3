inteiro principal()
  inteiro: n, m := 5, 7
  escreva(n = 5 ou n > 1 e n < 3 e m > 0)
  escreva(não n > 9)
  escreva(não não n)
  n = n == 5 || m > 1 && m < 3;
  n = m == 7;
  n *= m or n and 0
  retorna(0)
fim
{* teste
--- stderr
p.tpp:3:17: erro: em TPP escreve-se `||`, e não `ou` [ERR-SYN-FOREIGN]
    3 |   escreva(n = 5 ou n > 1 e n < 3 e m > 0)
      |                 ^~
  nota: em TPP, `&&` não tem precedência sobre `||`, então precisa de parênteses para vir antes
  nota: em TPP escreve-se `&&`, e não `e`
  correção:
    3 |   escreva(n = 5 || (n > 1 && n < 3 && m > 0))
p.tpp:4:11: erro: em TPP escreve-se `!`, e não `não` [ERR-SYN-FOREIGN]
    4 |   escreva(não n > 9)
      |           ^~~
  sugestão:
    4 |   escreva(!(n > 9))
p.tpp:5:11: erro: em TPP escreve-se `!`, e não `não` [ERR-SYN-FOREIGN]
    5 |   escreva(não não n)
      |           ^~~
  correção:
    5 |   escreva(!(!n))
p.tpp:6:5: erro: para dar um valor a uma variável, use `:=`, e não `=` [ERR-SYN-UNEXPECTED]
    6 |   n = n == 5 || m > 1 && m < 3;
      |     ^
  nota: em TPP, a igualdade se testa com `=`, e não com `==`
  nota: em TPP, `&&` não tem precedência sobre `||`, então precisa de parênteses para vir antes
  nota: TPP não usa `;`: o comando acaba com a linha
  sugestão:
    6 |   n := n = 5 || (m > 1 && m < 3)
p.tpp:7:5: erro: para dar um valor a uma variável, use `:=`, e não `=` [ERR-SYN-UNEXPECTED]
    7 |   n = m == 7;
      |     ^
  nota: em TPP, a igualdade se testa com `=`, e não com `==`
  nota: TPP não usa `;`: o comando acaba com a linha
  correção:
    7 |   n := m = 7
p.tpp:8:5: erro: TPP não tem `*=`; escreva `n := n * (…)` [ERR-SYN-FOREIGN]
    8 |   n *= m or n and 0
      |     ^~
  nota: em TPP escreve-se `||`, e não `or`
  nota: em TPP, `&&` não tem precedência sobre `||`, então precisa de parênteses para vir antes
  nota: em TPP escreve-se `&&`, e não `and`
  correção:
    8 |   n := n * (m || (n && 0))
--- stderr-en
p.tpp:3:17: error: TPP writes `||`, not `ou` [ERR-SYN-FOREIGN]
    3 |   escreva(n = 5 ou n > 1 e n < 3 e m > 0)
      |                 ^~
  note: in TPP, `&&` does not bind tighter than `||`, so it needs parentheses to come first
  note: TPP writes `&&`, not `e`
  fix:
    3 |   escreva(n = 5 || (n > 1 && n < 3 && m > 0))
p.tpp:4:11: error: TPP writes `!`, not `não` [ERR-SYN-FOREIGN]
    4 |   escreva(não n > 9)
      |           ^~~
  suggestion:
    4 |   escreva(!(n > 9))
p.tpp:5:11: error: TPP writes `!`, not `não` [ERR-SYN-FOREIGN]
    5 |   escreva(não não n)
      |           ^~~
  fix:
    5 |   escreva(!(!n))
p.tpp:6:5: error: to give a variable a value, use `:=`, not `=` [ERR-SYN-UNEXPECTED]
    6 |   n = n == 5 || m > 1 && m < 3;
      |     ^
  note: TPP tests for equality with `=`, not `==`
  note: in TPP, `&&` does not bind tighter than `||`, so it needs parentheses to come first
  note: TPP does not use `;`: a statement ends with its line
  suggestion:
    6 |   n := n = 5 || (m > 1 && m < 3)
p.tpp:7:5: error: to give a variable a value, use `:=`, not `=` [ERR-SYN-UNEXPECTED]
    7 |   n = m == 7;
      |     ^
  note: TPP tests for equality with `=`, not `==`
  note: TPP does not use `;`: a statement ends with its line
  fix:
    7 |   n := m = 7
p.tpp:8:5: error: TPP has no `*=`; write `n := n * (…)` [ERR-SYN-FOREIGN]
    8 |   n *= m or n and 0
      |     ^~
  note: TPP writes `||`, not `or`
  note: in TPP, `&&` does not bind tighter than `||`, so it needs parentheses to come first
  note: TPP writes `&&`, not `and`
  fix:
    8 |   n := n * (m || (n && 0))
--- fixed
inteiro principal()
  inteiro: n, m := 5, 7
  escreva(n = 5 || (n > 1 && n < 3 && m > 0))
  escreva(não n > 9)
  escreva(!(!n))
  n = n == 5 || m > 1 && m < 3;
  n := m = 7
  n := n * (m || (n && 0))
  retorna(0)
fim
*}
