{* The mistake: the loop stops before the leading digit. *}
inteiro principal()
  inteiro: n
  inteiro: dígitos, soma := 0, 0
  leia(n)
  repita
    soma := soma + (n - n / 10 * 10)
    dígitos := dígitos + 1
    n := n / 10
  até n < 10
  escreva(dígitos)
  escreva(soma)
  retorna(0)
fim
