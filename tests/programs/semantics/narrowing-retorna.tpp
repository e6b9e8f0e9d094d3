inteiro f()
  retorna(1.5)
fim
inteiro principal()
  escreva(f())
  retorna(0)
fim

{* teste
--- keys
ERR-SEM-FUNC-RET-TYPE-ERROR 2
*}
