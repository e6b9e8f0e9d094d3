{* one statement to a line *}
inteiro principal()
  inteiro: a,
    b
  a := 1 +
    2
  b := a
  + 10
  (a, b) := b * 2, a
  escreva(
    a + b)
  retorna(0)
fim

{* teste
--- stdout
9
*}
