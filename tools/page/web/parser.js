/* The parser replayed. Each step pops some symbols and pushes one, so the stack after a step is that
 * symbol and a link to what lay under it: all the stacks together take no more room than the steps.
 */
import { data, say } from "page/data.js";
import { withCode } from "page/diagnostics.js";
import { button, html } from "page/dom.js";
import { contains, currentSubject, select } from "page/link.js";
import { LinkedElements } from "page/linked.js";
import { Stepper } from "page/stepper.js";
import { excerpt } from "page/text.js";

const MOST_ENTRIES = 200;
const MOST_UPCOMING = 20;

/** @typedef {{step: ParserStep, under: Stack} | null} Stack */

/** @param {ParserStep[]} steps @returns {Stack[]} the stack at each position */
function replay(steps) {
    /** @type {Stack[]} */
    const stacks = [null];
    for (const step of steps) {
        let under = stacks[stacks.length - 1];
        for (let i = 0; i < (step.popped ?? 0); i++)
            under = under?.under ?? null;
        stacks.push({ step, under });
    }
    return stacks;
}

/** @param {Parse} parse @param {number} position */
function drawAction({ steps, error }, position) {
    if (position > steps.length && error) {
        return html("div", { class: "action error" },
                    ...withCode(say("PARSER_ERROR", error.symbol, error.expected.join(", "))));
    }
    const step = steps[position - 1];
    if (!step)
        return html("div", { class: "action" }, say(position === 0 ? "PARSER_START" : "PARSER_ACCEPT"));
    return html("div", { class: "action" }, html("strong", {}, say(step.action.toUpperCase())),
                html("code", {}, step.rule ?? `${step.symbol} ${excerpt(step.span, 40)}`));
}

/**
 * Top first.
 * @param {Stack} stack @param {number} handle how many the next step pops @param {LinkedElements} links
 */
function drawStack(stack, handle, links) {
    const entries = [];
    for (; stack && entries.length < MOST_ENTRIES; stack = stack.under) {
        const { symbol, span } = stack.step;
        /** @type {string} */
        const style = `entry ${entries.length === 0 ? "fresh" : ""} ${entries.length < handle ? "handle" : ""}`;
        entries.push(links.add(html("div", { class: style },
            html("span", { class: "symbol" }, symbol), html("span", { class: "text" }, excerpt(span, 40))), span));
    }
    return html("div", { class: "stack" }, ...entries, stack ? "…" : "");
}

/** @param {ParserStep[]} steps @param {number} position */
function drawUpcoming(steps, position) {
    const shifted = steps.slice(0, position).findLast((step) => step.action === "shift");
    const rest = data.tokens.filter((token) => token.span.start.offset >= (shifted?.span.end.offset ?? 0));
    const text = rest.slice(0, MOST_UPCOMING).map((token) => token.lexeme).join(" ");
    return html("div", { class: "upcoming" }, text || say("END_OF_FILE"));
}

/** @param {Parse} parse @returns {View} */
export function parserView(parse) {
    const { steps } = parse;
    const stacks = replay(steps);
    const links = new LinkedElements();
    const action = html("div", { "aria-live": "polite" });
    const state = html("div");

    /**
     * One position past the steps gives the verdict.
     * @param {number} position
     */
    function draw(position) {
        links.clear();
        action.replaceChildren(drawAction(parse, position));
        state.replaceChildren(
            html("h3", {}, say("UPCOMING")), drawUpcoming(steps, position), html("h3", {}, say("STACK")),
            drawStack(stacks[Math.min(position, steps.length)], steps[position]?.popped ?? 0, links));
    }

    /** @param {number} position */
    function show(position) {
        draw(position);
        const span = position > steps.length ? parse.error?.span : steps[position - 1]?.span;
        select(span ? { spans: [span], origin: links } : null);
    }

    const isShift = (/** @type {number} */ position) => steps[position - 1]?.action === "shift";
    const isChosen = (/** @type {number} */ position) =>
        isShift(position) && (currentSubject()?.spans ?? []).some((span) => contains(span, steps[position - 1].span));
    const last = steps.length + (parse.accepted || parse.error ? 1 : 0);
    /** @type {Stepper} */
    const stepper = new Stepper(last, show, html("div", { class: "state" }, action, state),
        button(say("NEXT_SHIFT"), say("NEXT_SHIFT"), () => stepper.seek((at) => isShift(at) || at === last)),
        button(say("TO_SELECTION"), say("TO_SELECTION"), () => stepper.seek(isChosen)));
    draw(0);
    return { element: stepper.element, light: (subject) => links.light(subject) };
}
