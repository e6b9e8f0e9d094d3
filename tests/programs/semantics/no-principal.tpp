inteiro: a := 1
a := a + 1

{* teste
--- keys
ERR-SEM-MAIN-NOT-DECL 1
*}
