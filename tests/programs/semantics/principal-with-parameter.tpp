inteiro principal(inteiro: n)
  retorna(n)
fim

{* teste
--- keys
ERR-SEM-MAIN-SIGNATURE 1
--- stderr
p.tpp:1:1: erro: `principal` não pode ter parâmetros; para receber dados, use `leia` [ERR-SEM-MAIN-SIGNATURE]
    1 | inteiro principal(inteiro: n)
      | ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~
--- stderr-en
p.tpp:1:1: error: `principal` cannot have parameters; to take input, use `leia` [ERR-SEM-MAIN-SIGNATURE]
    1 | inteiro principal(inteiro: n)
      | ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~
*}
