inteiro principal()
  inteiro: x, y, v[5]
  repita
    x := x - 1
  até x = 0
  fim
  retorna(0)
fim
{* teste
--- stderr
p.tpp:6:3: erro: este `fim` está sobrando: o `até` já fecha o `repita` [ERR-SYN-UNEXPECTED]
    6 |   fim
      |   ^~~
  sugestão:
    6 | (apague esta linha)
--- stderr-en
p.tpp:6:3: error: this `fim` is one too many: the `até` already closes the `repita` [ERR-SYN-UNEXPECTED]
    6 |   fim
      |   ^~~
  suggestion:
    6 | (delete this line)
*}
