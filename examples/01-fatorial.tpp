{* Lê n e escreve n! *}
inteiro fatorial(inteiro: n)
  se n <= 1 então
    retorna(1)
  fim
  retorna(n * fatorial(n - 1))
fim

inteiro principal()
  inteiro: n
  leia(n)
  escreva(fatorial(n))
  retorna(0)
fim
