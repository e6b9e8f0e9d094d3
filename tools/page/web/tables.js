/* The phases that are shown as rows: tokens, symbols, IR and assembly. */
import { say } from "page/data.js";
import { matchInside, matchLines } from "page/link.js";
import { rowsView } from "page/rows.js";
import { lines } from "page/text.js";

/** @param {Token[]} tokens */
export function tokensView(tokens) {
    const rows = tokens.map(({ name, lexeme, span }) =>
        ({ cells: [`${span.start.line}:${span.start.column}`, name, lexeme], spans: [span] }));
    return rowsView(say("TOKENS"), [say("POSITION"), say("TOKEN"), say("LEXEME")], rows, matchInside);
}

/**
 * A symbol stands for every occurrence of its name.
 * @param {TableSymbol} symbol @returns {Row}
 */
function symbolRow({ name, kind, type, dimensions, scope, written, read, span, uses }) {
    const sizes = dimensions.map((size) => `[${size ?? ""}]`).join("");
    const access = [written ? say("WRITTEN") : "", read ? say(kind === "function" ? "CALLED" : "READ") : ""];
    return {
        cells: [String(span.start.line), name, type + sizes, scope ?? say("GLOBAL"),
                say(kind.toUpperCase()), access.filter(Boolean).join(", ")],
        spans: [span, ...uses],
    };
}

/** @param {TableSymbol[]} symbols */
export function symbolsView(symbols) {
    const headings = ["LINE_HEADING", "NAME", "TYPE", "SCOPE", "KIND", "USE"].map((word) => say(word));
    return rowsView(say("SYMBOLS"), headings, symbols.map(symbolRow), matchInside);
}

/** @param {CodeLine} code */
function styleOfCode({ text, line }) {
    if (/^(define |[^\s;#]+:)/.test(text))
        return "heading";
    return line ? "" : "quiet";
}

/** @param {CodeLine[]} listing @param {string} name */
export function listingView(listing, name) {
    const rows = listing.map((code) => ({
        cells: [String(code.line ?? ""), code.text.replace(/^\t/, "  ").replace(/\t/g, " ")],
        spans: code.line ? [lines[code.line - 1]] : [],
        style: styleOfCode(code),
    }));
    return rowsView(say(name), ["", ""], rows, matchLines);
}
