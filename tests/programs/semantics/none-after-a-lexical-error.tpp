inteiro principal()
  escreva(desconhecida)
  escreva(1) $
  retorna(0)
fim

{* teste
--- keys
ERR-LEX-INV-CHAR 3
*}
