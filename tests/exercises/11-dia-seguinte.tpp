{* The mistake: December is followed by month 13. *}
inteiro múltiplo(inteiro: n, inteiro: d)
  retorna(n / d * d = n)
fim

inteiro bissexto(inteiro: ano)
  retorna((múltiplo(ano, 4) && !múltiplo(ano, 100)) || múltiplo(ano, 400))
fim

inteiro dias_do_mês(inteiro: mês, inteiro: ano)
  se mês = 2 então
    retorna(28 + bissexto(ano))
  fim
  se mês = 4 || mês = 6 || mês = 9 || mês = 11 então
    retorna(30)
  fim
  retorna(31)
fim

(inteiro, inteiro, inteiro) dia_seguinte(inteiro: dia, inteiro: mês, inteiro: ano)
  se dia < dias_do_mês(mês, ano) então
    retorna(dia + 1, mês, ano)
  fim
  retorna(1, mês + 1, ano)
fim

inteiro principal()
  inteiro: dia, mês, ano
  leia(dia)
  leia(mês)
  leia(ano)
  dia, mês, ano := dia_seguinte(dia, mês, ano)
  escreva(dia)
  escreva(mês)
  escreva(ano)
  retorna(0)
fim
