{* Ordenação por inserção.
   Vetores são passados por referência: ordena altera o vetor de quem a chamou. *}
ordena(inteiro: v[], inteiro: n)
  inteiro: i := 0
  repita
    inteiro: j := i
    {* && e || só avaliam o lado direito se for preciso, e assim v[-1] nunca é lido. *}
    se j > 0 && v[j - 1] > v[j] então
      repita
        v[j - 1], v[j] := v[j], v[j - 1]
        j := j - 1
      até j = 0 || v[j - 1] <= v[j]
    fim
    i := i + 1
  até i = n
fim

inteiro principal()
  inteiro: v[6] := {7, -4, 12, 3, 7, 0}
  ordena(v, 6)
  inteiro: i := 0
  repita
    escreva(v[i])
    i := i + 1
  até i = 6
  retorna(0)
fim
