{* O resto da divisão por 10 é o último dígito, e o quociente é o número sem ele.
   Como o corpo do repita executa ao menos uma vez, o 0 também fica com um dígito. *}
inteiro principal()
  inteiro: n
  inteiro: dígitos, soma := 0, 0
  leia(n)
  repita
    soma := soma + (n - n / 10 * 10)
    dígitos := dígitos + 1
    n := n / 10
  até n = 0
  escreva(dígitos)
  escreva(soma)
  retorna(0)
fim
