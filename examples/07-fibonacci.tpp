{* Lê n e calcula o n-ésimo número de Fibonacci de duas maneiras.
   Uma variável global conta quantas chamadas a versão recursiva custa. *}
inteiro: chamadas := 0

inteiro recursivo(inteiro: n)
  chamadas := chamadas + 1
  se n < 2 então
    retorna(n)
  fim
  retorna(recursivo(n - 1) + recursivo(n - 2))
fim

inteiro iterativo(inteiro: n)
  inteiro: anterior, atual := 1, 0
  se n > 0 então
    repita
      anterior, atual := atual, anterior + atual
      n := n - 1
    até n = 0
  fim
  retorna(atual)
fim

inteiro principal()
  inteiro: n
  leia(n)
  escreva(recursivo(n))
  escreva(chamadas)
  escreva(iterativo(n))
  retorna(0)
fim
