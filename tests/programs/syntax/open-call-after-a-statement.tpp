{* The search for a `:=` must stop at the end of the mended call. *}
principal()
  escreva(1) principal(
fim

{* teste
--- keys
ERR-SYN-UNEXPECTED 3
*}
