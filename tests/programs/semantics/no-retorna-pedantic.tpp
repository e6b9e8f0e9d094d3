inteiro principal()
fim

{* teste
--- flags --pedantic
--- keys
ERR-SEM-FUNC-RET-TYPE-ERROR 2
*}
