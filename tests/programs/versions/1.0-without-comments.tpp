inteiro principal() escreva(1) escreva(2) retorna(0) fim

{* teste
--- stdout
1
2
*}
