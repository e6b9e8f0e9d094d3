inteiro principal()
  retorna(0)
fim
{* never closed

{* teste
--- keys
ERR-LEX-UNC-COMMENT 4
*}
