{* one {* two *}
inteiro principal()
  escreva(1) {* three *}
  retorna(0)
fim

{* teste
--- stdout
1
*}
