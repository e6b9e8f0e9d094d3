(inteiro, inteiro) principal()
  retorna(0, 0)
fim

{* teste
--- keys
ERR-SEM-MAIN-SIGNATURE 1
--- stderr
p.tpp:1:1: erro: `principal` só pode devolver um valor, o código de saída; escreva `inteiro principal()` [ERR-SEM-MAIN-SIGNATURE]
    1 | (inteiro, inteiro) principal()
      | ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
--- stderr-en
p.tpp:1:1: error: `principal` can return only one value, the exit status; write `inteiro principal()` [ERR-SEM-MAIN-SIGNATURE]
    1 | (inteiro, inteiro) principal()
      | ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
*}
