/** A right program of 13 lines for each function, and 3 more. */
export function longProgram(functions) {
    const names = Array.from({ length: functions }, (_, i) => `f${i}`);
    return `${names.map((name) => `inteiro ${name}(inteiro: n)
  inteiro: v[100], i, soma
  repita
    v[i] := (i * 7 + n) / 3
    se v[i] > 10 && i <> n então
      soma := soma + v[i] * 2
    fim
    i := i + 1
  até i = 100
  retorna(soma)
fim
`).join("\n")}
inteiro principal()
${names.map((name) => `  escreva(${name}(5))\n`).join("")}  retorna(0)
fim
`;
}
