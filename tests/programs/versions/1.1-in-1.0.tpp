{ old }
inteiro principal()
  inteiro: a := 1
  escreva(a)
  retorna(0)
fim

{* teste
--- keys
WAR-SYN-DIALECT 3
*}
