{ idade }
inteiro principal()
  inteiro: anos
  inteiro: valor total
  anos 31
  valor total := anos div 2
  anos := anos e 1
  anos := não anos = 2
  return anos
fim
{* teste
--- stderr
p.tpp:4:12: erro: um nome não pode ter espaço; escreva `valor_total` [ERR-SEM-VAR-NOT-DECL]
    4 |   inteiro: valor total
      |            ^~~~~~~~~~~
  sugestão:
    4 |   inteiro: valor_total
    6 |   valor_total := anos div 2
p.tpp:5:3: aviso: o valor de `anos` é calculado e descartado [WAR-SEM-EXP-STMT-NO-EFFECT]
    5 |   anos 31
      |   ^~~~
  nota: para dar um valor a `anos`, falta `:=`, como em `anos := 31`
  sugestão:
    5 |   anos := 31
p.tpp:6:23: erro: TPP não tem `div`; entre dois `inteiro`, `/` já dá o quociente inteiro [ERR-SEM-VAR-NOT-DECL]
    6 |   valor total := anos div 2
      |                       ^~~
  sugestão:
    6 |   valor total := anos / 2
p.tpp:7:16: erro: em TPP escreve-se `&&`, e não `e` [ERR-SEM-VAR-NOT-DECL]
    7 |   anos := anos e 1
      |                ^
  correção:
    7 |   anos := anos && 1
p.tpp:8:11: erro: em TPP escreve-se `!`, e não `não` [ERR-SEM-VAR-NOT-DECL]
    8 |   anos := não anos = 2
      |           ^~~
  sugestão:
    8 |   anos := !(anos = 2)
p.tpp:9:3: erro: em TPP escreve-se `retorna`, e não `return` [ERR-SEM-VAR-NOT-DECL]
    9 |   return anos
      |   ^~~~~~
  nota: tudo o que vem depois de `retorna` fica entre parênteses: `retorna(anos)`
  correção:
    9 |   retorna(anos)
*}
