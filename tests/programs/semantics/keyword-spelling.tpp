inteiro principal()
  se 1 entao escreva(1) fim
  retorna(0)
fim

{* teste
--- keys
WAR-LEX-KEYWORD-SPELLING 2
*}
