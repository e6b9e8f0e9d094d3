inteiro principal()
  retorna(1 < 2.5 < 3.5 < 4)
fim

{* teste
--- keys
WAR-SEM-REL-CHAIN 2
--- stderr
p.tpp:2:11: aviso: comparações não se encadeiam: `1 < 2.5` dá 0 ou 1, e é isso que será comparado com `3.5` [WAR-SEM-REL-CHAIN]
    2 |   retorna(1 < 2.5 < 3.5 < 4)
      |           ^~~~~~~~~~~~~
  nota: para testar as duas condições, escreva `1 < 2.5 && 2.5 < 3.5`
--- stderr-en
p.tpp:2:11: warning: comparisons do not chain: `1 < 2.5` gives 0 or 1, and that is what is compared with `3.5` [WAR-SEM-REL-CHAIN]
    2 |   retorna(1 < 2.5 < 3.5 < 4)
      |           ^~~~~~~~~~~~~
  note: to test both conditions, write `1 < 2.5 && 2.5 < 3.5`
*}
