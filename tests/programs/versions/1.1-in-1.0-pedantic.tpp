{ old }
inteiro principal()
  inteiro: a := 1
  escreva(a)
  retorna(0)
fim

{* teste
--- flags --pedantic
--- keys
ERR-SYN-DIALECT 3
*}
