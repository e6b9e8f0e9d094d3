inteiro principal()
se 1 > 2 então
escreva(1)
escreva(2)
retorna(0)
fim
{* teste
--- stderr
p.tpp:1:1: erro: o arquivo acaba sem o `fim` da função `principal` [ERR-SYN-EOF-INESPERADO]
    1 | inteiro principal()
      | ^~~~~~~~~~~~~~~~~~~
  nota: o recuo das linhas não mostra onde cada bloco acaba; confira se cada `se` e cada função tem um `fim`
--- stderr-en
p.tpp:1:1: error: the file ends without the `fim` of the function `principal` [ERR-SYN-EOF-INESPERADO]
    1 | inteiro principal()
      | ^~~~~~~~~~~~~~~~~~~
  note: the indentation does not show where each block ends; check that each `se` and each function has one `fim`
*}
