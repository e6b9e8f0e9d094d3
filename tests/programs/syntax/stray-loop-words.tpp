inteiro principal()
  inteiro: x, y, v[5]
  caso 1
  se x > 0 então
    y := 1
  fimpara
  retorna(0)
fim
{* teste
--- stderr
p.tpp:3:3: erro: TPP não tem `caso`; use `se … então … senão … fim` [ERR-SYN-FOREIGN]
    3 |   caso 1
      |   ^~~~~~
p.tpp:6:3: erro: TPP não tem `fimpara`: um `repita` termina com `até`, e os outros blocos, com `fim` [ERR-SYN-FOREIGN]
    6 |   fimpara
      |   ^~~~~~~
--- stderr-en
p.tpp:3:3: error: TPP has no `caso`; use `se … então … senão … fim` [ERR-SYN-FOREIGN]
    3 |   caso 1
      |   ^~~~~~
p.tpp:6:3: error: TPP has no `fimpara`: a `repita` ends with `até`, and other blocks with `fim` [ERR-SYN-FOREIGN]
    6 |   fimpara
      |   ^~~~~~~
*}
