inteiro principal()
  escreva(1) escreva(2)
  leia(3)
  retorna(0)
fim

{* teste
--- keys
ERR-SYN-LEIA 3
*}
