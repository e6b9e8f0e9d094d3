inteiro principal()
fim

{* teste
--- keys
WAR-SEM-MAIN-NO-RETURN 2
--- stderr
p.tpp:2:1: aviso: `principal` promete um resultado, mas não tem `retorna`; o código de saída será 0 [WAR-SEM-MAIN-NO-RETURN]
    2 | fim
      | ^~~
  nota: escreva `retorna(0)` antes deste `fim`
  correção:
    2 |   retorna(0)
    3 | fim
--- stderr-en
p.tpp:2:1: warning: `principal` promises a result but has no `retorna`; the exit status will be 0 [WAR-SEM-MAIN-NO-RETURN]
    2 | fim
      | ^~~
  note: write `retorna(0)` before this `fim`
  fix:
    2 |   retorna(0)
    3 | fim
*}
