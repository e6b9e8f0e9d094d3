/* Links for the few elements of a view that is drawn anew at each step. Boards have their own. */
import { contains, point } from "page/link.js";

export class LinkedElements {
    /** @type {Map<HTMLElement, Span>} */
    spans = new Map();

    clear() {
        this.spans.clear();
    }

    /** @param {HTMLElement} element @param {Span} span */
    add(element, span) {
        const subject = { spans: [span], origin: this };
        element.addEventListener("pointermove", () => point(subject));
        element.addEventListener("pointerleave", () => point(null));
        this.spans.set(element, span);
        return element;
    }

    /** @param {Subject | null} subject */
    light(subject) {
        for (const [element, own] of this.spans)
            element.classList.toggle("lit", subject?.spans.some((span) => contains(span, own)) ?? false);
    }
}
