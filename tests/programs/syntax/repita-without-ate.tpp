inteiro principal()
  inteiro: x, y, v[5]
  repita
    x := x - 1
  escreva(x)
  retorna(0)
fim
{* teste
--- stderr
p.tpp:3:3: erro: falta o `até` deste `repita` [ERR-SYN-UNCLOSED]
    3 |   repita
      |   ^~~~~~
  nota: depois de `até` vem a condição que encerra o laço, como em `até i = 10`
--- stderr-en
p.tpp:3:3: error: this `repita` lacks its `até` [ERR-SYN-UNCLOSED]
    3 |   repita
      |   ^~~~~~
  note: after `até` comes the condition that ends the loop, as in `até i = 10`
*}
