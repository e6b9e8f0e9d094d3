inteiro principal()
  inteiro: n, m := 5, 7
  se n > 9 então
    escreva(1)
  senãose n > 8 então
    escreva(2)
  se senão n > 7 então
    escreva(3)
  senão (n > 6)
    escreva(4)
  senão
    escreva(m)
  fim
  retorna(0)
fim
{* teste
--- keys
ERR-SYN-FOREIGN 5
ERR-SYN-FOREIGN 7
ERR-SYN-SE 9
--- stderr
p.tpp:5:3: erro: TPP não tem `senãose`; escreva `senão se`, e feche este `se` com um `fim` só dele [ERR-SYN-FOREIGN]
    5 |   senãose n > 8 então
      |   ^~~~~~~
  correção:
    5 |   senão se n > 8 então
p.tpp:7:3: erro: TPP não tem `se senão`; escreva `senão se`, e feche este `se` com um `fim` só dele [ERR-SYN-FOREIGN]
    7 |   se senão n > 7 então
      |   ^~~~~~~~
  correção:
    7 |   senão se n > 7 então
p.tpp:9:9: erro: `senão` não leva condição; para testar outra, escreva `senão se (n > 6) então`, com mais um `fim` [ERR-SYN-SE]
    9 |   senão (n > 6)
      |         ^~~~~~~
--- stderr-en
p.tpp:5:3: error: TPP has no `senãose`; write `senão se`, and close this `se` with a `fim` of its own [ERR-SYN-FOREIGN]
    5 |   senãose n > 8 então
      |   ^~~~~~~
  fix:
    5 |   senão se n > 8 então
p.tpp:7:3: error: TPP has no `se senão`; write `senão se`, and close this `se` with a `fim` of its own [ERR-SYN-FOREIGN]
    7 |   se senão n > 7 então
      |   ^~~~~~~~
  fix:
    7 |   senão se n > 7 então
p.tpp:9:9: error: `senão` takes no condition; to test another, write `senão se (n > 6) então`, with one more `fim` [ERR-SYN-SE]
    9 |   senão (n > 6)
      |         ^~~~~~~
*}
