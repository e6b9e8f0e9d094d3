/* The controls of something that goes step by step, forwards and backwards: the parser, the run. */
import { say } from "page/data.js";
import { button, clamp, html, onKeys } from "page/dom.js";

const PLAYING_MILLISECONDS = 600;

export class Stepper {
    position = 0;
    timer = 0;

    /**
     * @param {number} last positions go from 0 to this
     * @param {(position: number) => void} show
     * @param {HTMLElement} body what the steps change
     * @param {...HTMLElement} controls shown after the usual ones
     */
    constructor(last, show, body, ...controls) {
        this.last = last;
        this.show = show;
        this.slider = html("input", { type: "range", min: 0, max: last, value: 0, "aria-label": say("STEP") });
        this.slider.addEventListener("input", () => this.go(this.slider.valueAsNumber));
        this.counter = html("span", { class: "counter" }, `0 / ${last}`);
        this.player = button(say("PLAY"), say("PLAY"), () => this.setPlaying(!this.timer));
        const moves = {
            Home: () => this.go(0),
            ArrowLeft: () => this.go(this.position - 1),
            ArrowRight: () => this.go(this.position + 1),
            End: () => this.go(last),
        };
        const tools = html("div", { class: "tools" },
            button("|◀", say("STEP_FIRST"), moves.Home),
            button("◀", say("STEP_BACK"), moves.ArrowLeft),
            button("▶", say("STEP_FORWARD"), moves.ArrowRight),
            button("▶|", say("STEP_LAST"), moves.End),
            this.player, this.slider, this.counter);
        body.tabIndex = 0;
        this.element = html("div", { class: "view" }, tools, html("div", { class: "tools" }, ...controls), body);
        onKeys(this.element, moves);
    }

    /** @param {number} position */
    go(position) {
        this.position = clamp(position, 0, this.last);
        this.slider.valueAsNumber = this.position;
        this.counter.textContent = `${this.position} / ${this.last}`;
        this.show(this.position);
    }

    /**
     * Goes to the next position that `wanted` accepts, starting over after the last.
     * @param {(position: number) => boolean} wanted
     */
    seek(wanted) {
        for (let ahead = 1; ahead <= this.last + 1; ahead++) {
            const position = (this.position + ahead) % (this.last + 1);
            if (wanted(position))
                return this.go(position);
        }
    }

    /** @param {boolean} playing */
    setPlaying(playing) {
        clearInterval(this.timer);
        this.timer = playing ? setInterval(() => this.tick(), PLAYING_MILLISECONDS) : 0;
        this.player.textContent = this.player.title = this.player.ariaLabel = say(playing ? "PAUSE" : "PLAY");
    }

    tick() {
        if (this.position < this.last && this.element.offsetParent)
            this.go(this.position + 1);
        else
            this.setPlaying(false);
    }
}
