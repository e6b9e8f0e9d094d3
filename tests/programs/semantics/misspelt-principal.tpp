inteiro Principal()
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-MAIN-NOT-DECL 1
--- fixed
inteiro principal()
  retorna(0)
fim

--- stderr
p.tpp:1:9: erro: falta a função `principal`, por onde o programa começa [ERR-SEM-MAIN-NOT-DECL]
    1 | inteiro Principal()
      |         ^~~~~~~~~
  nota: o nome precisa ser exatamente esse; troque `Principal` por `principal`
  correção:
    1 | inteiro principal()
--- stderr-en
p.tpp:1:9: error: there is no function `principal`, which is where a program starts [ERR-SEM-MAIN-NOT-DECL]
    1 | inteiro Principal()
      |         ^~~~~~~~~
  note: the name must be exactly that; rename `Principal` to `principal`
  fix:
    1 | inteiro principal()
*}
