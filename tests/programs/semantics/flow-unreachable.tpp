inteiro f(inteiro: n)
  se 1 > 2 então
    escreva(1)
    se n então escreva(2) fim
  fim
  se n || 1 então escreva(3) senão escreva(4) fim
  se n > 0 então retorna(1) senão retorna(2) fim
  repita
    escreva(5)
  até n > 0
  retorna(3)
fim
principal()
  escreva(f(1))
fim

{* teste
--- keys
WAR-SEM-UNREACHABLE 3
WAR-SEM-UNREACHABLE 6
WAR-SEM-UNREACHABLE 8
--- stderr
p.tpp:3:5: aviso: este comando nunca é executado [WAR-SEM-UNREACHABLE]
    3 |     escreva(1)
      |     ^~~~~~~~~~
  nota: esta condição é sempre falsa
    2 |   se 1 > 2 então
      |      ^~~~~
p.tpp:6:36: aviso: este comando nunca é executado [WAR-SEM-UNREACHABLE]
    6 |   se n || 1 então escreva(3) senão escreva(4) fim
      |                                    ^~~~~~~~~~
  nota: esta condição é sempre verdadeira
    6 |   se n || 1 então escreva(3) senão escreva(4) fim
      |      ^~~~~~
p.tpp:8:3: aviso: este comando nunca é executado [WAR-SEM-UNREACHABLE]
    8 |   repita
      |   ^~~~~~
  nota: a função sempre termina antes, como neste `retorna`
    7 |   se n > 0 então retorna(1) senão retorna(2) fim
      |                                   ^~~~~~~~~~
--- stderr-en
p.tpp:3:5: warning: this statement never runs [WAR-SEM-UNREACHABLE]
    3 |     escreva(1)
      |     ^~~~~~~~~~
  note: this condition is always false
    2 |   se 1 > 2 então
      |      ^~~~~
p.tpp:6:36: warning: this statement never runs [WAR-SEM-UNREACHABLE]
    6 |   se n || 1 então escreva(3) senão escreva(4) fim
      |                                    ^~~~~~~~~~
  note: this condition is always true
    6 |   se n || 1 então escreva(3) senão escreva(4) fim
      |      ^~~~~~
p.tpp:8:3: warning: this statement never runs [WAR-SEM-UNREACHABLE]
    8 |   repita
      |   ^~~~~~
  note: the function always ends earlier, as at this `retorna`
    7 |   se n > 0 então retorna(1) senão retorna(2) fim
      |                                   ^~~~~~~~~~
*}
