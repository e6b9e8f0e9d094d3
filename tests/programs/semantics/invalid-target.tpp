inteiro principal()
  inteiro: a, b := 0, 0
  a + b := 1
  escreva(a + b)
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-ATR-INVALID-TARGET 3
--- stderr
p.tpp:3:3: erro: `a + b` não pode receber um valor: à esquerda de `:=` vai uma variável ou um elemento de arranjo [ERR-SEM-ATR-INVALID-TARGET]
    3 |   a + b := 1
      |   ^~~~~
--- stderr-en
p.tpp:3:3: error: `a + b` cannot be given a value: the left of `:=` takes a variable or an array element [ERR-SEM-ATR-INVALID-TARGET]
    3 |   a + b := 1
      |   ^~~~~
*}
