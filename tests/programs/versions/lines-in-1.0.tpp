{ lines mean nothing }
inteiro: a, { first }
  b
a := b := 3
inteiro principal() a := 1 b := a
  + 10
  se b > 5
  então escreva(b) escreva(a) fim retorna(0) fim

{* teste
--- stdout
11
1
*}
