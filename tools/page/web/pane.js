/* A place beside the source, which shows the phase that its tabs choose. A view is made when it is
 * first shown, and kept.
 */
import { say } from "page/data.js";
import { html, onKeys } from "page/dom.js";
import { currentSubject, onSubject } from "page/link.js";

/** @returns {View} */
function missingView() {
    return { element: html("p", { class: "missing" }, say("MISSING")), light() {} };
}

export class Pane {
    /** @type {Map<Phase, View>} */
    views = new Map();
    /** @type {View | undefined} */
    view;
    position = 0;

    /** @param {Phase[]} phases */
    constructor(phases) {
        this.phases = phases;
        this.tabs = phases.map((phase, position) => {
            const tab = html("button", { role: "tab", class: phase.make ? "" : "unavailable" }, say(phase.name));
            tab.addEventListener("click", () => this.show(position));
            return tab;
        });
        const list = html("div", { class: "tabs", role: "tablist" }, ...this.tabs);
        onKeys(list, { ArrowRight: () => this.turn(1), ArrowLeft: () => this.turn(-1) });
        this.body = html("div", { class: "body", role: "tabpanel" });
        this.element = html("section", { class: "pane" }, list, this.body);
        onSubject((subject) => this.element.hidden || this.view?.light(subject));
    }

    /** @param {1 | -1} step */
    turn(step) {
        this.show((this.position + step + this.phases.length) % this.phases.length);
        this.tabs[this.position].focus();
    }

    /** @param {number} position */
    show(position) {
        this.position = position;
        this.tabs.forEach((tab, i) => {
            tab.ariaSelected = String(i === position);
            tab.tabIndex = i === position ? 0 : -1;
        });
        const phase = this.phases[position];
        const known = this.views.get(phase);
        const view = known ?? phase.make?.() ?? missingView();
        this.views.set(phase, view);
        this.view = view;
        this.body.ariaLabel = say(phase.name);
        for (const { element } of this.views.values())
            element.hidden = element !== view.element;
        if (!known) {
            this.body.append(view.element);
            view.shown?.();
        }
        view.light(currentSubject());
    }

    /** Gives the keyboard to the view. */
    focus() {
        const target = this.view?.element.querySelector("[tabindex='0']");
        (target instanceof HTMLElement ? target : this.tabs[this.position]).focus();
    }
}
