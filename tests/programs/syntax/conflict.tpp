inteiro principal()
  inteiro: n, m := 5, 7
  <<<<<<< HEAD
  se n > 1 então
  =======
  se n > 2 então
  >>>>>>> outro
    escreva(m)
  fim
  retorna(0)
fim
{* teste
--- keys
ERR-SYN-UNEXPECTED 3
--- stderr
p.tpp:3:3: erro: esta linha é a marca de um conflito do controle de versões, como o Git [ERR-SYN-UNEXPECTED]
    3 |   <<<<<<< HEAD
      |   ^~~~~~~~~~~~
  nota: fique com uma das versões do trecho, e apague as linhas com `<<<<<<<`, `=======` e `>>>>>>>`
--- stderr-en
p.tpp:3:3: error: this line marks a conflict in version control, such as Git [ERR-SYN-UNEXPECTED]
    3 |   <<<<<<< HEAD
      |   ^~~~~~~~~~~~
  note: keep one version of the passage, and delete the lines with `<<<<<<<`, `=======` and `>>>>>>>`
*}
