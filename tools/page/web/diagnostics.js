/* An error or a warning, as `tppc check` words it. */
import { say } from "page/data.js";
import { html } from "page/dom.js";

/**
 * Messages put code between backquotes.
 * @param {string} message
 */
export function withCode(message) {
    return message.split(/`([^`]+)`/).map((part, i) => (i % 2 === 1 ? html("code", {}, part) : part));
}

/** @param {Diagnostic} diagnostic */
export function diagnosticElement({ severity, message, key, notes }) {
    return html("div", { class: `diagnostic ${severity}` },
        html("strong", {}, `${say(severity.toUpperCase())}: `), ...withCode(message), " ",
        html("small", {}, `[${key}]`),
        ...notes.map(({ message: note, span }) =>
            html("div", { class: "note" }, span ? `${say("LINE", span.start.line)}: ` : "", ...withCode(note))));
}
