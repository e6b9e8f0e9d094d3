inteiro principal()
fim

{* teste
--- keys
WAR-SEM-MAIN-NO-RETURN 2
*}
