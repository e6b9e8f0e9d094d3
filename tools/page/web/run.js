/* The run, step by step. Position N shows the statement of step N, and the memory just after it. */
import { say } from "page/data.js";
import { diagnosticElement, withCode } from "page/diagnostics.js";
import { button, html } from "page/dom.js";
import { currentSubject, select } from "page/link.js";
import { LinkedElements } from "page/linked.js";
import { Memory } from "page/memory.js";
import { Stepper } from "page/stepper.js";
import { excerpt } from "page/text.js";
import { drawVariable } from "page/variables.js";

const MOST_FRAMES = 30;

/** @param {RunStep} step */
function outcomeOf({ kind, outcome, results }) {
    if (kind === "call")
        return say("RUN_CALL");
    if (kind === "condition")
        return say(outcome ? "RUN_TRUE" : "RUN_FALSE");
    if (kind === "return")
        return results?.length ? say("RUN_RESULTS", results.join(", ")) : say("RUN_RETURN");
    return "";
}

/** @param {RunStep | undefined} step */
function drawStep(step) {
    if (!step)
        return html("div", { class: "action" }, say("RUN_START"));
    return html("div", { class: "action" }, html("strong", {}, say("LINE", step.line)), " ", outcomeOf(step),
                html("code", {}, excerpt(step.span, 80)));
}

/** @param {Trace["end"]} end */
function drawEnd({ reason, status, max_steps: steps, signal, diagnostic }) {
    const text = () => withCode(say(`END_${reason.toUpperCase()}`, status ?? steps ?? signal ?? ""));
    return html("div", { class: "end" },
                diagnostic ? diagnosticElement(diagnostic) : html("p", {}, ...text()),
                diagnostic?.key === "ERR-RUN-INPUT" ? html("p", {}, ...withCode(say("INPUT_HINT"))) : "");
}

/** @param {Memory} memory @param {number} depth @param {Change[]} changes @param {LinkedElements} links */
function drawFrame(memory, depth, changes, links) {
    const { name, slots } = memory.frames[depth];
    const variables = [...slots.keys()].sort((a, b) => a - b).map((variable) =>
        links.add(drawVariable(memory, variable, depth, changes), memory.variables[variable].span));
    return html("div", { class: depth === memory.frames.length - 1 ? "frame current" : "frame" },
                html("h4", {}, name ?? say("GLOBALS")), ...variables);
}

/**
 * The innermost call first.
 * @param {Memory} memory @param {Change[]} changes @param {LinkedElements} links
 */
function drawFrames(memory, changes, links) {
    const depths = [...memory.frames.keys()].slice(1).reverse();
    const hidden = depths.length - MOST_FRAMES;
    return [
        ...depths.slice(0, MOST_FRAMES).map((depth) => drawFrame(memory, depth, changes, links)),
        hidden > 0 ? html("p", {}, say("MORE_FRAMES", hidden)) : "",
        memory.frames[0].slots.size > 0 ? drawFrame(memory, 0, changes, links) : "",
    ];
}

/** @param {string} name @param {string[]} values */
function drawStream(name, values) {
    return html("div", {}, html("h3", {}, say(name)),
                html("pre", { class: `stream ${name.toLowerCase()}` }, values.join("\n")));
}

/** @param {Trace} trace @returns {View} */
export function runView(trace) {
    const { steps } = trace;
    const links = new LinkedElements();
    const action = html("div", { "aria-live": "polite" });
    const frames = html("div");
    const streams = html("div", { class: "streams" });

    /** @param {number} position */
    function draw(position) {
        const step = steps[position - 1];
        const memory = new Memory(trace, position);
        links.clear();
        action.replaceChildren(drawStep(step), position === steps.length ? drawEnd(trace.end) : "");
        frames.replaceChildren(html("h3", {}, say("CALL_STACK")), ...drawFrames(memory, step?.changes ?? [], links));
        streams.replaceChildren(drawStream("INPUT", memory.input), drawStream("OUTPUT", memory.output));
        for (const stream of streams.querySelectorAll("pre"))
            stream.scrollTop = stream.scrollHeight;
    }

    /** @param {number} position */
    function show(position) {
        draw(position);
        select(position > 0 ? { spans: [steps[position - 1].span], origin: links } : null);
    }

    const isChosen = (/** @type {number} */ position) => position > 0 && (currentSubject()?.spans ?? [])
        .some(({ start, end }) => start.line <= steps[position - 1].line && steps[position - 1].line <= end.line);
    /** @type {Stepper} */
    const stepper = new Stepper(steps.length, show, html("div", { class: "state" }, action, frames),
        button(say("TO_SELECTION"), say("TO_SELECTION"), () => stepper.seek(isChosen)));
    stepper.element.append(streams);
    draw(0);
    return { element: stepper.element, light: (subject) => links.light(subject) };
}
