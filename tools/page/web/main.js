/* The page: the source, and two panes beside it. This is the place to start reading. */
import { data } from "page/data.js";
import { html, onKeys } from "page/dom.js";
import { flowView } from "page/flow.js";
import { growText, header, showHelp, switchTheme } from "page/header.js";
import { onSubject, select } from "page/link.js";
import { Pane } from "page/pane.js";
import { parserView } from "page/parser.js";
import { runView } from "page/run.js";
import { sourceView } from "page/source.js";
import { listingView, symbolsView, tokensView } from "page/tables.js";
import { treeView } from "page/tree.js";

const WIDTH_FOR_TWO_PANES = 1200;

/**
 * @template Product
 * @param {string} name
 * @param {Product | undefined} product what the phase made
 * @param {(product: Product, name: string) => View} makeView
 * @returns {Phase}
 */
function phase(name, product, makeView) {
    return { name, make: product ? () => makeView(product, name) : undefined };
}

const phases = [
    phase("TOKENS", data.tokens, tokensView),
    phase("PARSER", data.parse, parserView),
    phase("CONCRETE", data.concrete, treeView),
    phase("ABSTRACT", data.abstract, treeView),
    phase("TYPED", data.typed, treeView),
    phase("SYMBOLS", data.symbols, symbolsView),
    phase("FLOW", data.functions, flowView),
    phase("IR", data.ir, listingView),
    phase("OPTIMIZED", data.optimized, listingView),
    phase("ASSEMBLY", data.assembly, listingView),
    phase("RUN", data.trace, runView),
];

const source = sourceView();
const [first, second] = [new Pane(phases), new Pane(phases)];

/** @param {string} name */
function positionOf(name) {
    return phases.findIndex((candidate) => candidate.name === name);
}

/** @param {boolean} wanted */
function setSecondPane(wanted) {
    second.element.hidden = !wanted;
    if (wanted)
        second.show(second.view ? second.position : positionOf(data.ir ? "IR" : "TOKENS"));
}

/**
 * In the pane that has the keyboard, or else in the first.
 * @param {1 | -1} step
 */
function turnTab(step) {
    const pane = second.element.contains(document.activeElement) ? second : first;
    pane.turn(step);
    pane.focus();
}

const switchSecondPane = () => setSecondPane(Boolean(second.element.hidden));
document.body.append(header(switchSecondPane), html("main", {}, source.element, first.element, second.element));
onSubject(source.light);
setSecondPane(innerWidth >= WIDTH_FOR_TWO_PANES);
first.show(positionOf(data.abstract ? "ABSTRACT" : "PARSER"));

onKeys(document.documentElement, {
    "n": () => turnTab(1),
    "p": () => turnTab(-1),
    "s": switchSecondPane,
    "t": switchTheme,
    "+": () => growText(1),
    "=": () => growText(1),
    "-": () => growText(-1),
    "?": showHelp,
});
/* Not through onKeys, so that Escape still closes the help. */
document.addEventListener("keydown", (event) => event.key === "Escape" && select(null));
