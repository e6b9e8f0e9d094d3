{* Dynamic programming: the longest common subsequence, in two rows. *}

inteiro principal()
  inteiro: n, i, j
  leia(n)
  inteiro: a[n], b[n], above[n + 1], row[n + 1]
  i := 0
  repita
    a[i] := (i * i) - (i * i) / 7 * 7
    b[i] := (i * 3 + i / 5) - (i * 3 + i / 5) / 7 * 7
    i := i + 1
  até i >= n
  i := 0
  repita
    j := 1
    repita
      se a[i] = b[j - 1] então
        row[j] := above[j - 1] + 1
      senão
        se above[j] > row[j - 1] então
          row[j] := above[j]
        senão
          row[j] := row[j - 1]
        fim
      fim
      j := j + 1
    até j >= n + 1
    j := 0
    repita
      above[j] := row[j]
      j := j + 1
    até j >= n + 1
    i := i + 1
  até i >= n
  escreva(row[n])
  retorna(0)
fim
