inteiro principal()
  inteiro: x, y, v[5]
  enquanto x > 0 faça
    x := x - 1
  fimenquanto
  para x de 1 até 10 faça
    escreva(x)
    interrompa
  fimpara
  faça
    x := x + 1
  enquanto x < 9
  repita 10 vezes
    escreva(x)
  até x > 0
  escolha x
  caso 1
    escreva(1)
  fimescolha
  retorna(0)
fim
{* teste
--- stderr
p.tpp:3:3: erro: TPP não tem `enquanto`: o único laço é `repita … até condição` [ERR-SYN-FOREIGN]
    3 |   enquanto x > 0 faça
      |   ^~~~~~~~~~~~~~~~~~~
  nota: `até` diz quando parar, então inverta a condição; se o laço puder não rodar nenhuma vez, ponha-o dentro de um `se`
p.tpp:6:3: erro: TPP não tem `para`: o único laço é `repita … até condição`, com um contador seu [ERR-SYN-FOREIGN]
    6 |   para x de 1 até 10 faça
      |   ^~~~~~~~~~~~~~~~~~~~~~~
  nota: para contar de 1 a `n`, escreva `i := 1` antes do `repita`, `i := i + 1` no final do corpo, e `até i > n`
p.tpp:8:5: erro: TPP não tem `interrompa`: só se sai de um laço pela condição do `até` ou com `retorna` [ERR-SYN-FOREIGN]
    8 |     interrompa
      |     ^~~~~~~~~~
p.tpp:10:3: erro: TPP não tem `faça`; escreva `repita … até condição`, com a condição de parar [ERR-SYN-FOREIGN]
   10 |   faça
      |   ^~~~
p.tpp:13:10: erro: `repita` se escreve sozinho, sem `10 vezes`; quem encerra o laço é a condição do `até` [ERR-SYN-UNEXPECTED]
   13 |   repita 10 vezes
      |          ^~~~~~~~
p.tpp:16:3: erro: TPP não tem `escolha`; teste cada caso com um `se` [ERR-SYN-FOREIGN]
   16 |   escolha x
      |   ^~~~~~~~~
--- stderr-en
p.tpp:3:3: error: TPP has no `enquanto`: its only loop is `repita … até condition` [ERR-SYN-FOREIGN]
    3 |   enquanto x > 0 faça
      |   ^~~~~~~~~~~~~~~~~~~
  note: `até` says when to stop, so invert the condition; if the loop may not run at all, put it inside a `se`
p.tpp:6:3: error: TPP has no `para`: its only loop is `repita … até condition`, with a counter of your own [ERR-SYN-FOREIGN]
    6 |   para x de 1 até 10 faça
      |   ^~~~~~~~~~~~~~~~~~~~~~~
  note: to count from 1 to `n`, write `i := 1` before the `repita`, `i := i + 1` at the end of its body, and `até i > n`
p.tpp:8:5: error: TPP has no `interrompa`: a loop is left only by the condition of its `até`, or by `retorna` [ERR-SYN-FOREIGN]
    8 |     interrompa
      |     ^~~~~~~~~~
p.tpp:10:3: error: TPP has no `faça`; write `repita … até condition`, with the condition for stopping [ERR-SYN-FOREIGN]
   10 |   faça
      |   ^~~~
p.tpp:13:10: error: `repita` is written alone, without `10 vezes`; what ends the loop is the condition of its `até` [ERR-SYN-UNEXPECTED]
   13 |   repita 10 vezes
      |          ^~~~~~~~
p.tpp:16:3: error: TPP has no `escolha`; test each case with a `se` [ERR-SYN-FOREIGN]
   16 |   escolha x
      |   ^~~~~~~~~
*}
