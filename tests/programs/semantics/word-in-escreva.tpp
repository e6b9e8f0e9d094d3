principal()
  escreva(sim)
fim

{* teste
--- keys
ERR-SEM-VAR-NOT-DECL 2
--- stderr
p.tpp:2:11: erro: a variável `sim` não foi declarada [ERR-SEM-VAR-NOT-DECL]
    2 |   escreva(sim)
      |           ^~~
  nota: declare-a antes de usá-la, com `inteiro: sim` ou `flutuante: sim`
  nota: se a ideia era mostrar a palavra, saiba que `escreva` só mostra números
--- stderr-en
p.tpp:2:11: error: the variable `sim` has not been declared [ERR-SEM-VAR-NOT-DECL]
    2 |   escreva(sim)
      |           ^~~
  note: declare it before using it, with `inteiro: sim` or `flutuante: sim`
  note: if you meant to show the word, note that `escreva` shows only numbers
*}
