{ A parenthesis starts a statement unless it follows a name on that name's line. }
inteiro
dobro(inteiro: n) retorna(2 * n) fim
(inteiro, inteiro)
par() retorna(6, 7) fim
principal() inteiro: a, b
  a := dobro (1) b := a
  (a) := 0 escreva(b) (a, b) := par()
  repita escreva(a) a := a + 1 até a
  > b
fim

{* teste
--- stdout
2
6
7
*}
