inteiro f()
  retorna(1)

inteiro principal()
  retorna(f())
{* teste
--- stderr
p.tpp:1:1: erro: falta o `fim` da função `f`, antes de começar a próxima [ERR-SYN-UNCLOSED]
    1 | inteiro f()
      | ^~~~~~~~~~~
  sugestão:
    2 |   retorna(1)
    3 | fim
p.tpp:4:1: erro: o arquivo acaba sem o `fim` da função `principal` [ERR-SYN-EOF-INESPERADO]
    4 | inteiro principal()
      | ^~~~~~~~~~~~~~~~~~~
  sugestão:
    5 |   retorna(f())
    6 | fim
--- stderr-en
p.tpp:1:1: error: the function `f` lacks its `fim`, before the next one begins [ERR-SYN-UNCLOSED]
    1 | inteiro f()
      | ^~~~~~~~~~~
  suggestion:
    2 |   retorna(1)
    3 | fim
p.tpp:4:1: error: the file ends without the `fim` of the function `principal` [ERR-SYN-EOF-INESPERADO]
    4 | inteiro principal()
      | ^~~~~~~~~~~~~~~~~~~
  suggestion:
    5 |   retorna(f())
    6 | fim
*}
