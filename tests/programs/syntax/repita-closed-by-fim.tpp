inteiro principal()
  inteiro: x, y, v[5]
  repita
    x := x - 1
  fim
  retorna(0)
fim
{* teste
--- stderr
p.tpp:5:3: erro: o `repita` da linha 3 termina com `até`, e não com `fim` [ERR-SYN-UNCLOSED]
    5 |   fim
      |   ^~~
  nota: depois de `até` vem a condição que encerra o laço, como em `até i = 10`
--- stderr-en
p.tpp:5:3: error: the `repita` on line 3 ends with `até`, not with `fim` [ERR-SYN-UNCLOSED]
    5 |   fim
      |   ^~~
  note: after `até` comes the condition that ends the loop, as in `até i = 10`
*}
