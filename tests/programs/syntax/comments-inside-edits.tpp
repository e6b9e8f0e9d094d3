inteiro principal()
  inteiro: n, m := 5, 7
  n += /* um */ 1
  n {* dois *} ++
  -- /* menos */ m;
  n := {* três *} leia()
  se n > 0 {* quatro *} faça
    escreva(n)
  fim
  retorna(0)
fim
{* teste
--- fixed
inteiro principal()
  inteiro: n, m := 5, 7
  n := n + {* um *} 1
  n := n + 1 {* dois *}
  m := m - 1 {* menos *}
  leia(n) {* três *}
  se n > 0 {* quatro *} então
    escreva(n)
  fim
  retorna(0)
fim
*}
