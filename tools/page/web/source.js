/* The source, with each diagnostic under its line. A line is cut into fragments wherever a token or a
 * diagnostic starts or ends, so that any span is a run of whole fragments.
 */
import { data, say } from "page/data.js";
import { diagnosticElement } from "page/diagnostics.js";
import { clamp, html, onKeys } from "page/dom.js";
import { contains, point, select } from "page/link.js";
import { lines, spanInLine, textBetween } from "page/text.js";

/** @typedef {{span: Span, element: HTMLElement, isToken: boolean}} Fragment */

const KEYWORDS = /^(SE|ENTAO|SENAO|FIM|REPITA|ATE|LEIA|ESCREVA|RETORNA|INTEIRO|FLUTUANTE)$/;

const element = html("div", { class: "source", tabindex: 0, role: "group", "aria-label": say("SOURCE") });
/** @type {Fragment[][]} those of each line */
const fragments = [];
/** @type {Element[]} */
let lit = [];
/** @type {Fragment | undefined} where the keyboard is */
let cursor;

/** @param {Token | undefined} token */
function styleOf(token) {
    if (!token)
        return "comment";
    if (KEYWORDS.test(token.name))
        return "token keyword";
    return token.name.startsWith("NUM_") ? "token number" : "token";
}

/** @returns {Set<number>[]} the offsets at which each line is cut */
function findCuts() {
    const cuts = lines.map(({ start, end }) => new Set([start.offset, end.offset]));
    for (const { span } of [...data.tokens, ...data.diagnostics]) {
        for (const { line, offset } of [span.start, span.end])
            cuts[line - 1].add(Math.min(offset, lines[line - 1].end.offset));
    }
    return cuts;
}

/** @param {HTMLElement} target @param {Span} span @param {() => void} choose */
function link(target, span, choose) {
    const subject = { spans: [span], origin: element };
    target.addEventListener("pointermove", () => point(subject));
    target.addEventListener("pointerleave", () => point(null));
    target.addEventListener("click", choose);
}

/** @param {Span} span @param {Token | undefined} token @returns {Fragment} */
function makeFragment(span, token) {
    const text = html("span", { class: styleOf(token) }, textBetween(span.start.offset, span.end.offset));
    const fragment = { span, element: text, isToken: token !== undefined };
    if (token)
        link(text, token.span, () => choose(fragment));
    return fragment;
}

/** @param {Span} line @param {Fragment[]} parts */
function drawLine(line, parts) {
    const number = html("span", { class: "line-number" }, String(line.start.line));
    link(number, line, () => select({ spans: [line], origin: element }));
    return html("div", { class: "line" }, number, ...parts.map((part) => part.element));
}

/** @param {Span} span */
function fragmentsIn(span) {
    return fragments.slice(span.start.line - 1, span.end.line).flat()
        .filter((fragment) => contains(span, fragment.span));
}

/** @param {Diagnostic} diagnostic @param {HTMLElement[]} rows */
function placeDiagnostic(diagnostic, rows) {
    const { span, severity } = diagnostic;
    const marked = fragmentsIn(span);
    for (const fragment of marked)
        fragment.element.classList.add(`has-${severity}`);
    if (marked.length === 0) {
        const before = fragments[span.start.line - 1].find((part) => part.span.end.offset === span.start.offset);
        before?.element.classList.add("lacks-next");
    }
    rows[span.start.line - 1].after(diagnosticElement(diagnostic));
}

function draw() {
    const tokenAt = new Map(data.tokens.map((token) => [token.span.start.offset, token]));
    const rows = findCuts().map((cuts, i) => {
        const offsets = [...cuts].sort((a, b) => a - b);
        fragments.push(offsets.slice(1).map((end, j) =>
            makeFragment(spanInLine(i + 1, offsets[j], end), tokenAt.get(offsets[j]))));
        return element.appendChild(drawLine(lines[i], fragments[i]));
    });
    for (const diagnostic of [...data.diagnostics].reverse())
        placeDiagnostic(diagnostic, rows);
}

/** @param {Fragment | undefined} fragment */
function choose(fragment) {
    if (!fragment)
        return;
    cursor = fragment;
    fragment.element.scrollIntoView({ block: "nearest", inline: "nearest" });
    select({ spans: [fragment.span], origin: element });
}

/** @param {1 | -1} step */
function walkTokens(step) {
    const tokens = fragments.flat().filter((fragment) => fragment.isToken);
    choose(tokens[cursor ? clamp(tokens.indexOf(cursor) + step, 0, tokens.length - 1) : 0]);
}

/**
 * Selects the next line that has a token, whole.
 * @param {1 | -1} step
 */
function walkLines(step) {
    for (let i = cursor ? cursor.span.start.line - 1 + step : 0; i in lines; i += step) {
        const first = fragments[i].find((fragment) => fragment.isToken);
        if (first) {
            cursor = first;
            first.element.scrollIntoView({ block: "nearest", inline: "nearest" });
            return select({ spans: [lines[i]], origin: element });
        }
    }
}

/** @param {Subject | null} subject */
function light(subject) {
    for (const text of lit)
        text.classList.remove("lit");
    const chosen = (subject?.spans ?? []).flatMap(fragmentsIn);
    lit = chosen.map((fragment) => fragment.element);
    for (const text of lit)
        text.classList.add("lit");
    if (subject?.origin !== element) {
        cursor = chosen.find((fragment) => fragment.isToken) ?? cursor;
        lit[0]?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
}

/** @returns {View} */
export function sourceView() {
    draw();
    onKeys(element, {
        ArrowRight: () => walkTokens(1),
        ArrowLeft: () => walkTokens(-1),
        ArrowDown: () => walkLines(1),
        ArrowUp: () => walkLines(-1),
    });
    return { element, light };
}
