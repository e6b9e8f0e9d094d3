troca(inteiro: p, inteiro: q)
  inteiro: t := p
  p := q
  q := t
fim
conta(inteiro: n, inteiro: passo, inteiro: v[])
  repita
    repita
      v[0] := passo
    até v[0] > 0
    passo := passo + 1
    n := n - 1
  até n = 0
fim
principal()
  inteiro: v[1]
  troca(1, 2)
  conta(3, 1, v)
fim
{* teste
--- keys
WAR-SEM-PARAM-COPY 3
WAR-SEM-PARAM-COPY 4
--- stderr
p.tpp:3:3: aviso: o valor guardado em `p` nunca é lido, e quem chamou a função não o recebe [WAR-SEM-PARAM-COPY]
    3 |   p := q
      |   ^
  nota: `p` é só uma cópia do argumento; devolva o novo valor com `retorna`, ou use um arranjo
    1 | troca(inteiro: p, inteiro: q)
      |                ^
p.tpp:4:3: aviso: o valor guardado em `q` nunca é lido, e quem chamou a função não o recebe [WAR-SEM-PARAM-COPY]
    4 |   q := t
      |   ^
  nota: `q` é só uma cópia do argumento; devolva o novo valor com `retorna`, ou use um arranjo
    1 | troca(inteiro: p, inteiro: q)
      |                            ^
--- stderr-en
p.tpp:3:3: warning: the value stored in `p` is never read, and the function's caller does not get it [WAR-SEM-PARAM-COPY]
    3 |   p := q
      |   ^
  note: `p` is only a copy of the argument; give the new value back with `retorna`, or use an array
    1 | troca(inteiro: p, inteiro: q)
      |                ^
p.tpp:4:3: warning: the value stored in `q` is never read, and the function's caller does not get it [WAR-SEM-PARAM-COPY]
    4 |   q := t
      |   ^
  note: `q` is only a copy of the argument; give the new value back with `retorna`, or use an array
    1 | troca(inteiro: p, inteiro: q)
      |                            ^
*}
