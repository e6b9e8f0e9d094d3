inteiro maior(inteiro: a, inteiro: b)
  se a > b então
    retorna(a)
  fim
fim
inteiro sinal(inteiro: a)
  se a > 0 então retorna(1) senão escreva(a) fim
fim
inteiro principal()
  se maior(1, 2) > sinal(3) então retorna(1) fim
fim

{* teste
--- keys
WAR-SEM-MAYBE-NO-RETURN 5
WAR-SEM-MAYBE-NO-RETURN 8
--- stderr
p.tpp:5:1: aviso: `maior` pode chegar a este `fim` sem devolver um resultado, o que interrompe o programa [WAR-SEM-MAYBE-NO-RETURN]
    5 | fim
      | ^~~
  nota: falta um `retorna` para quando esta condição é falsa
    2 |   se a > b então
      |      ^~~~~
p.tpp:8:1: aviso: `sinal` pode chegar a este `fim` sem devolver um resultado, o que interrompe o programa [WAR-SEM-MAYBE-NO-RETURN]
    8 | fim
      | ^~~
  nota: todo caminho deve terminar em um `retorna`; acrescente um antes deste `fim`
--- stderr-en
p.tpp:5:1: warning: `maior` may reach this `fim` without giving a result, which stops the program [WAR-SEM-MAYBE-NO-RETURN]
    5 | fim
      | ^~~
  note: a `retorna` is missing for when this condition is false
    2 |   se a > b então
      |      ^~~~~
p.tpp:8:1: warning: `sinal` may reach this `fim` without giving a result, which stops the program [WAR-SEM-MAYBE-NO-RETURN]
    8 | fim
      | ^~~
  note: every path must end in a `retorna`; add one before this `fim`
*}
