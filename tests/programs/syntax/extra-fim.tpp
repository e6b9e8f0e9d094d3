inteiro principal()
  retorna(0)
fim
fim
{* teste
--- stderr
p.tpp:4:1: erro: este `fim` está sobrando: não há um bloco que ele feche [ERR-SYN-UNEXPECTED]
    4 | fim
      | ^~~
  sugestão:
    4 | (apague esta linha)
--- stderr-en
p.tpp:4:1: error: this `fim` is one too many: there is no block for it to close [ERR-SYN-UNEXPECTED]
    4 | fim
      | ^~~
  suggestion:
    4 | (delete this line)
*}
