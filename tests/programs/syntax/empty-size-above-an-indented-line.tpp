{* The layout suggests a header, but there is no size to take out of the brackets. *}
inteiro: v[ ] := (1)
  principal()
    escreva(v[0])
  fim

{* teste
--- keys
ERR-SYN-INDICE 2
*}
