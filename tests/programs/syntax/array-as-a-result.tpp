inteiro[] dobros(inteiro: n)
  inteiro: v[3]
  retorna(v)
fim
{* teste
--- keys
ERR-SYN-CABECALHO 1
--- stderr
p.tpp:1:8: erro: uma função não pode devolver um arranjo, só números [ERR-SYN-CABECALHO]
    1 | inteiro[] dobros(inteiro: n)
      |        ^~
  nota: receba o arranjo como parâmetro, como em `inteiro: v[]`, e preencha-o: quem chamou verá os valores
--- stderr-en
p.tpp:1:8: error: a function cannot return an array, only numbers [ERR-SYN-CABECALHO]
    1 | inteiro[] dobros(inteiro: n)
      |        ^~
  note: take the array as a parameter, as in `inteiro: v[]`, and fill it: the caller will see the values
*}
