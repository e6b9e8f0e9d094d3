/* The program's text. The compiler's spans count bytes of UTF-8, so it is kept as bytes. */
import { data } from "page/data.js";

const bytes = new TextEncoder().encode(data.source);
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** @param {number} start @param {number} end */
export function textBetween(start, end) {
    return decoder.decode(bytes.subarray(start, end));
}

/**
 * The text of a span on one line, cut short if it is long.
 * @param {Span} span @param {number} most
 */
export function excerpt(span, most) {
    const characters = [...textBetween(span.start.offset, span.end.offset).replace(/\s+/g, " ")];
    return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : characters.join("");
}

/** @param {number} line @param {number} start @param {number} end @returns {Span} */
export function spanInLine(line, start, end) {
    return { start: { offset: start, line }, end: { offset: end, line } };
}

function findLines() {
    const spans = [];
    let start = 0;
    for (const [, text, ending] of data.source.matchAll(/([^\r\n]*)(\r\n|\r|\n|$)/g)) {
        const end = start + new TextEncoder().encode(text).length;
        spans.push(spanInLine(spans.length + 1, start, end));
        start = end + ending.length;
        if (ending === "")
            break;
    }
    return spans;
}

/** The span of each line, without its line end. Line 1 is at index 0. */
export const lines = findLines();
