{* Dynamic programming: the 0/1 knapsack. *}

inteiro principal()
  inteiro: n, capacity, i, room
  leia(n)
  leia(capacity)
  inteiro: weight[n], value[n], best[capacity + 1]
  i := 0
  repita
    weight[i] := i * 37 - i * 37 / 401 * 401 + 1
    value[i] := (i * 91) - (i * 91) / 997 * 997
    i := i + 1
  até i >= n
  i := 0
  repita
    room := capacity
    repita
      se best[room - weight[i]] + value[i] > best[room] então
        best[room] := best[room - weight[i]] + value[i]
      fim
      room := room - 1
    até room < weight[i]
    i := i + 1
  até i >= n
  escreva(best[capacity])
  retorna(0)
fim
