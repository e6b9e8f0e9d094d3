{ 1.0 }
inteiro principal()
  inteiro: a, b
  a, b := 1, 2
  inteiro: c := a + b
  escreva(c)
  retorna(0)
fim

{* teste
--- keys
WAR-SYN-DIALECT 4
*}
