{* Primes by trial division, with a `resto` in two steps. *}

inteiro: count

inteiro resto(inteiro: a, inteiro: b)
  inteiro: quotient
  quotient := a / b
  retorna(a - quotient * b)
fim

inteiro principal()
  inteiro: n, number, divisor, prime
  leia(n)
  count := 2
  number := 4
  repita
    prime := 1
    divisor := 2
    repita
      se resto(number, divisor) = 0 então
        prime := 0
      fim
      divisor := divisor + 1
    até divisor * divisor > number || prime = 0
    se prime = 1 então
      count := count + 1
    fim
    number := number + 1
  até number >= n
  escreva(count)
  retorna(0)
fim
