{* Ways to give change, modulo a prime, with `resto` in the inner loop. *}

inteiro resto(inteiro: a, inteiro: b)
  retorna(a - a / b * b)
fim

inteiro principal()
  inteiro: amount, coins, coin, value
  leia(amount)
  leia(coins)
  inteiro: ways[amount + 1]
  ways[0] := 1
  coin := 1
  repita
    value := coin
    repita
      ways[value] := resto(ways[value] + ways[value - coin], 1000007)
      value := value + 1
    até value = amount + 1
    coin := coin + 1
  até coin = coins + 1
  escreva(ways[amount])
  retorna(0)
fim
