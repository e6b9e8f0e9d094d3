/* A variable as boxes: one for a scalar, a row of them for a vector, several rows for a matrix. Of a
 * large array it shows the part around the element that was last set.
 */
import { say } from "page/data.js";
import { clamp, html } from "page/dom.js";

/** @typedef {import("page/memory.js").Memory} Memory */

const MOST_COLUMNS = 100;
const MOST_ROWS = 12;

/**
 * At most `most` of the numbers below `size`, around `centre`.
 * @param {number} size @param {number} most @param {number} centre
 */
function around(size, most, centre) {
    const first = clamp(centre - Math.floor(most / 2), 0, size - most);
    return Array.from({ length: Math.min(size, most) }, (_, i) => first + i);
}

/**
 * The indices of the nth row.
 * @param {number} n @param {number[]} sizes
 */
function indicesOfRow(n, sizes) {
    const indices = [];
    for (const size of [...sizes].reverse()) {
        indices.unshift(n % size);
        n = Math.floor(n / size);
    }
    return indices;
}

/** @param {number[]} indices */
function subscripts(indices) {
    return indices.map((index) => `[${index}]`).join("");
}

/** @param {number[]} shown @param {number} size @param {HTMLElement[]} elements */
function withEllipses(shown, size, elements) {
    return [shown[0] > 0 ? "…" : "", ...elements, shown[shown.length - 1] < size - 1 ? "…" : ""];
}

/**
 * @param {number[]} sizes
 * @param {number[]} centre the indices of the element to keep in sight
 * @param {(indices: number[]) => HTMLElement} drawCell
 */
function drawArray(sizes, centre, drawCell) {
    const rowSizes = sizes.slice(0, -1);
    const width = sizes[sizes.length - 1];
    const height = rowSizes.reduce((product, size) => product * size, 1);
    const columns = around(width, MOST_COLUMNS, centre[sizes.length - 1] ?? 0);
    const rows = around(height, MOST_ROWS, rowSizes.reduce((n, size, i) => n * size + (centre[i] ?? 0), 0));
    return html("div", { class: "array" }, ...withEllipses(rows, height, rows.map((n) => {
        const row = indicesOfRow(n, rowSizes);
        return html("div", { class: "cells" }, html("small", {}, subscripts(row)),
                    ...withEllipses(columns, width, columns.map((column) => drawCell([...row, column]))));
    })));
}

/**
 * Such as "→ m[2] (principal)".
 * @param {Memory} memory @param {Reference} target
 */
function describeTarget(memory, { variable, depth, indices }) {
    const scope = memory.frames[depth].name ?? say("GLOBAL");
    return `→ ${memory.variables[variable].name}${subscripts(indices)} (${scope})`;
}

/** @param {Memory} memory @param {number} variable @param {number} depth @param {Change[]} changes of the last step */
export function drawVariable(memory, variable, depth, changes) {
    const { name, type } = memory.variables[variable];
    const { sizes, target } = memory.slotOf({ variable, depth });
    const owner = target ?? { variable, depth, indices: [] };
    const { values } = memory.slotOf(owner);
    const changed = changes.flatMap((change) =>
        (change.action === "set" && change.variable === owner.variable && change.depth === owner.depth
            ? [change.indices.join()] : []));

    /** @param {number[]} indices */
    function drawCell(indices) {
        const key = [...owner.indices, ...indices].join();
        const value = values.get(key) ?? (type === "flutuante" ? "0.0" : "0");
        return html("span", { class: changed.includes(key) ? "cell changed" : "cell" },
                    html("small", {}, String(indices.at(-1) ?? "")), html("span", { class: "value" }, value));
    }

    const centre = (changed.at(-1) ?? [...values.keys()].at(-1) ?? "").split(",").map(Number);
    return html("div", { class: "variable" },
        html("span", { class: "name" }, name, html("small", {}, target ? describeTarget(memory, target) : "")),
        sizes.length === 0 ? drawCell([]) : drawArray(sizes, centre.slice(owner.indices.length), drawCell));
}
