inteiro principal()
fim

{* teste
--- flags --pedantic
--- keys
ERR-SEM-FUNC-RET-TYPE-ERROR 2
--- stderr
p.tpp:2:1: erro: `principal` promete um resultado, mas não tem nenhum `retorna` [ERR-SEM-FUNC-RET-TYPE-ERROR]
    2 | fim
      | ^~~
  nota: escreva `retorna(0)` antes deste `fim`
  correção:
    2 |   retorna(0)
    3 | fim
--- stderr-en
p.tpp:2:1: error: `principal` promises a result but has no `retorna` [ERR-SEM-FUNC-RET-TYPE-ERROR]
    2 | fim
      | ^~~
  note: write `retorna(0)` before this `fim`
  fix:
    2 |   retorna(0)
    3 | fim
*}
