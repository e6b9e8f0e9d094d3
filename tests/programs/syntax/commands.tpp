inteiro principal()
  inteiro: x, y, v[5]
  escreva x
  escreva(x, y, 3)
  leia(x, y)
  leia(5)
  leia()
  escreva()
  x := leia()
  leia x
  escreva(x) + 1
  escreva(y := 2)
  retorna
  retorna(0)
fim
{* teste
--- stderr
p.tpp:3:3: erro: tudo o que vem depois de `escreva` fica entre parênteses: `escreva(x)` [ERR-SYN-UNEXPECTED]
    3 |   escreva x
      |   ^~~~~~~~~
  correção:
    3 |   escreva(x)
p.tpp:4:12: erro: `escreva` mostra um só valor; use um `escreva` para cada um [ERR-SYN-UNEXPECTED]
    4 |   escreva(x, y, 3)
      |            ^
  correção:
    4 |   escreva(x)
    5 |   escreva(y)
    6 |   escreva(3)
p.tpp:5:9: erro: `leia` lê uma só variável; use um `leia` para cada uma [ERR-SYN-LEIA]
    5 |   leia(x, y)
      |         ^
  correção:
    5 |   leia(x)
    6 |   leia(y)
p.tpp:6:8: erro: `leia` precisa de uma variável em que guardar o número, e `5` não é uma [ERR-SYN-LEIA]
    6 |   leia(5)
      |        ^
p.tpp:7:3: erro: falta a variável em que `leia` guarda o número, como em `leia(x)` [ERR-SYN-LEIA]
    7 |   leia()
      |   ^~~~~~
p.tpp:8:3: erro: falta o valor que `escreva` deve mostrar, como em `escreva(x)` [ERR-SYN-UNEXPECTED]
    8 |   escreva()
      |   ^~~~~~~~~
p.tpp:9:8: erro: `leia` não dá um valor: guarda o número na variável que recebe, como em `leia(x)` [ERR-SYN-LEIA]
    9 |   x := leia()
      |        ^~~~
  correção:
    9 |   leia(x)
p.tpp:10:3: erro: tudo o que vem depois de `leia` fica entre parênteses: `leia(x)` [ERR-SYN-LEIA]
   10 |   leia x
      |   ^~~~~~
  correção:
   10 |   leia(x)
p.tpp:11:3: erro: tudo o que vem depois de `escreva` fica entre parênteses: `escreva((x) + 1)` [ERR-SYN-UNEXPECTED]
   11 |   escreva(x) + 1
      |   ^~~~~~~~~~~~~~
  correção:
   11 |   escreva((x) + 1)
p.tpp:12:13: erro: uma atribuição não pode ficar dentro de uma expressão; escreva-a antes, em uma linha à parte [ERR-SYN-UNEXPECTED]
   12 |   escreva(y := 2)
      |             ^~
p.tpp:13:3: erro: `retorna` sempre leva um valor, como em `retorna(0)`; uma função sem resultado só termina no seu `fim` [ERR-SYN-UNEXPECTED]
   13 |   retorna
      |   ^~~~~~~
--- stderr-en
p.tpp:3:3: error: all that follows `escreva` goes in parentheses: `escreva(x)` [ERR-SYN-UNEXPECTED]
    3 |   escreva x
      |   ^~~~~~~~~
  fix:
    3 |   escreva(x)
p.tpp:4:12: error: `escreva` prints one value; use one `escreva` for each [ERR-SYN-UNEXPECTED]
    4 |   escreva(x, y, 3)
      |            ^
  fix:
    4 |   escreva(x)
    5 |   escreva(y)
    6 |   escreva(3)
p.tpp:5:9: error: `leia` reads one variable; use one `leia` for each [ERR-SYN-LEIA]
    5 |   leia(x, y)
      |         ^
  fix:
    5 |   leia(x)
    6 |   leia(y)
p.tpp:6:8: error: `leia` needs a variable in which to store the number, and `5` is not one [ERR-SYN-LEIA]
    6 |   leia(5)
      |        ^
p.tpp:7:3: error: `leia` lacks the variable in which to store the number, as in `leia(x)` [ERR-SYN-LEIA]
    7 |   leia()
      |   ^~~~~~
p.tpp:8:3: error: `escreva` lacks the value to print, as in `escreva(x)` [ERR-SYN-UNEXPECTED]
    8 |   escreva()
      |   ^~~~~~~~~
p.tpp:9:8: error: `leia` gives no value: it stores the number in the variable it is given, as in `leia(x)` [ERR-SYN-LEIA]
    9 |   x := leia()
      |        ^~~~
  fix:
    9 |   leia(x)
p.tpp:10:3: error: all that follows `leia` goes in parentheses: `leia(x)` [ERR-SYN-LEIA]
   10 |   leia x
      |   ^~~~~~
  fix:
   10 |   leia(x)
p.tpp:11:3: error: all that follows `escreva` goes in parentheses: `escreva((x) + 1)` [ERR-SYN-UNEXPECTED]
   11 |   escreva(x) + 1
      |   ^~~~~~~~~~~~~~
  fix:
   11 |   escreva((x) + 1)
p.tpp:12:13: error: an assignment cannot stand inside an expression; write it first, on a line of its own [ERR-SYN-UNEXPECTED]
   12 |   escreva(y := 2)
      |             ^~
p.tpp:13:3: error: `retorna` always takes a value, as in `retorna(0)`; a function with no result ends only at its `fim` [ERR-SYN-UNEXPECTED]
   13 |   retorna
      |   ^~~~~~~
--- fixed
inteiro principal()
  inteiro: x, y, v[5]
  escreva(x)
  escreva(x)
  escreva(y)
  escreva(3)
  leia(x)
  leia(y)
  leia(5)
  leia()
  escreva()
  leia(x)
  leia(x)
  escreva((x) + 1)
  escreva(y := 2)
  retorna
  retorna(0)
fim
*}
