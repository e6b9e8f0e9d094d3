/* The bar on top: the file, how it fared, and the settings of the whole page. */
import { data, say } from "page/data.js";
import { button, clamp, html, textScale } from "page/dom.js";
import { currentSubject, select } from "page/link.js";

const root = document.documentElement;

root.dataset.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";

export function switchTheme() {
    root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
}

/** @param {1 | -1} step */
export function growText(step) {
    root.style.fontSize = `${clamp(16 * textScale() + 2 * step, 12, 32)}px`;
    select(currentSubject());
}

const HELP_KEYS = [
    ["Tab", "KEY_TAB"], ["← ↑ → ↓", "KEY_ARROWS"], ["n p", "KEY_PHASES"], ["s", "SECOND_PANE"],
    ["+ −", "KEY_SIZE"], ["t", "THEME"], ["Esc", "KEY_ESCAPE"], ["?", "HELP"],
];

const help = html("dialog", { "aria-label": say("HELP") },
    html("h2", {}, say("HELP")),
    html("p", {}, say("HELP_LINKS")),
    html("dl", {}, ...HELP_KEYS.flatMap(([keys, meaning]) =>
        [html("dt", {}, html("kbd", {}, keys)), html("dd", {}, say(meaning))])),
    button(say("CLOSE"), say("CLOSE"), () => help.close()));

export function showHelp() {
    help.showModal();
}

/**
 * A count of the diagnostics of one severity, which goes from one to the next.
 * @param {string} severity
 */
function tally(severity) {
    const found = data.diagnostics.filter((diagnostic) => diagnostic.severity === severity);
    if (found.length === 0)
        return "";
    let next = 0;
    const text = say(`${severity.toUpperCase()}_COUNT`, found.length);
    const element = button(text, text, () => {
        select({ spans: [found[next].span], origin: element });
        document.querySelectorAll(`.source .diagnostic.${severity}`)[next].scrollIntoView({ block: "center" });
        next = (next + 1) % found.length;
    });
    element.className = `tally ${severity}`;
    return element;
}

/** @param {() => void} switchSecondPane */
export function header(switchSecondPane) {
    return html("header", {},
        html("h1", {}, data.file), tally("error"), tally("warning"),
        html("span", { class: "spacer" }),
        button(say("SECOND_PANE"), say("SECOND_PANE"), switchSecondPane),
        button("A−", say("TEXT_SMALLER"), () => growText(-1)),
        button("A+", say("TEXT_LARGER"), () => growText(1)),
        button("◐", say("THEME"), switchTheme),
        button("?", say("HELP"), showHelp),
        help);
}
