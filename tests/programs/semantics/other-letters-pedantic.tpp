f(inteiro: nãoÉ, inteiro: aço)
fim
inteiro principal()
  f(1, 2)
  retorna(0)
fim

{* teste
--- flags --pedantic
--- keys
ERR-LEX-INV-CHAR 1
*}
