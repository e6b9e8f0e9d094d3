/* The program's memory after some steps of its trace. Nothing is computed here: the compiled program
 * reported each change, and this only applies them. To go back, start again.
 */

/**
 * A variable in one frame. `values` holds the elements that were set, by their indices joined with
 * commas; a scalar's key is "". An array parameter has a `target` and no values.
 * @typedef {{sizes: number[], values: Map<string, string>, target?: Reference}} Slot
 * @typedef {{name: string | null, slots: Map<number, Slot>}} Frame
 */

export class Memory {
    /** @type {Frame[]} by depth: the globals are at 0 */
    frames = [{ name: null, slots: new Map() }];
    /** @type {string[]} */
    input = [];
    /** @type {string[]} */
    output = [];

    /** @param {Trace} trace @param {number} count how many steps have run */
    constructor(trace, count) {
        this.variables = trace.variables;
        for (const step of trace.steps.slice(0, count))
            this.run(step);
    }

    /**
     * A frame outlives its `return` until the next step, so that it can be seen.
     * @param {RunStep} step
     */
    run(step) {
        this.frames.splice(step.kind === "call" ? step.depth : step.depth + 1);
        this.frames[step.depth] ??= { name: step.function, slots: new Map() };
        for (const change of step.changes)
            this.apply(change);
        if (step.read !== undefined)
            this.input.push(step.read);
        if (step.written !== undefined)
            this.output.push(step.written);
    }

    /** @param {{variable: number, depth: number}} place @returns {Slot} */
    slotOf({ variable, depth }) {
        const { slots } = this.frames[depth];
        const slot = slots.get(variable) ?? { sizes: this.variables[variable].sizes, values: new Map() };
        slots.set(variable, slot);
        return slot;
    }

    /** @param {Change} change */
    apply(change) {
        const slot = this.slotOf(change);
        switch (change.action) {
        case "declare":
            slot.sizes = change.sizes;
            return slot.values.clear();
        case "set":
            return void slot.values.set(change.indices.join(), change.value);
        case "clear":
            return clearRow(slot, change.indices);
        case "bind":
            slot.sizes = change.sizes;
            slot.target = change.target;
        }
    }
}

/** @param {Slot} slot @param {number[]} indices */
function clearRow({ values }, indices) {
    const prefix = indices.map((index) => `${index},`).join("");
    for (const key of values.keys()) {
        if (key.startsWith(prefix))
            values.delete(key);
    }
}
