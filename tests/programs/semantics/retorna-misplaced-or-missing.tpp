sem()
  retorna(1)
fim
inteiro com()
  sem()
fim
inteiro principal()
  escreva(com())
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-FUNC-RET-TYPE-ERROR 2
ERR-SEM-FUNC-RET-TYPE-ERROR 6
*}
