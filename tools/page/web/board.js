/* A scrolling surface of pieces: the rows of a table, the nodes of a tree, the blocks of a graph.
 * It links them to the other panes, and walks them by keyboard. Only the pieces in sight exist as
 * elements, so a tree of 30,000 nodes costs little more than one of 30.
 */
import { clamp, html, onKeys, svg, textScale } from "page/dom.js";
import { point, select } from "page/link.js";

const MARGIN = 16;
let boardsMade = 0;

/** @param {Box} a @param {Box} b */
function overlap(a, b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/**
 * Where to scroll, along one axis, to see a stretch: nowhere else, if it is already in sight.
 * @param {number} from @param {number} room @param {number} start @param {number} size
 */
function scrollFor(from, room, start, size) {
    const inSight = from <= start && start + size <= from + room;
    return inSight ? from : start - Math.max(0, (room - size) / 2);
}

export class Board {
    /** @type {Piece[]} */
    pieces = [];
    /** @type {Map<Piece, Element>} */
    drawn = new Map();
    /** @type {Set<Piece>} */
    lit = new Set();
    /** @type {Piece | undefined} where the keyboard is */
    cursor;
    size = { width: 0, height: 0 };
    zoom = 1;

    /**
     * @param {"rows" | "drawing"} kind whether the pieces are HTML or SVG
     * @param {string} name
     * @param {Matcher} match
     */
    constructor(kind, name, match) {
        this.kind = kind;
        this.match = match;
        this.cursorId = `cursor-${boardsMade++}`;
        this.layer = kind === "rows" ? html("div", { class: "layer" }) : svg("svg", { class: "layer" });
        this.sheet = html("div", { class: "sheet" }, this.layer);
        this.element = html("div", {
            class: `board ${kind}`, tabindex: 0, role: "listbox", "aria-label": name,
            "aria-multiselectable": "true", "aria-activedescendant": this.cursorId,
        }, this.sheet);
        this.element.addEventListener("scroll", () => this.draw());
        this.element.addEventListener("pointerleave", () => point(null));
        new ResizeObserver(() => this.draw()).observe(this.element);
        onKeys(this.element, {
            ArrowDown: () => this.walk("down", 1),
            ArrowUp: () => this.walk("up", -1),
            ArrowRight: () => this.walk("right", 1),
            ArrowLeft: () => this.walk("left", -1),
            Home: () => this.choose(this.pieces[0]),
            End: () => this.choose(this.pieces.at(-1)),
        });
    }

    /** @param {Piece[]} pieces */
    setPieces(pieces) {
        this.pieces = pieces;
        this.cursor = undefined;
        this.drawn.clear();
        this.layer.replaceChildren();
        this.size = { width: 0, height: 0 };
        for (const piece of pieces) {
            const box = piece.reach ?? piece.box;
            this.size.width = Math.max(this.size.width, box.x + box.width + MARGIN);
            this.size.height = Math.max(this.size.height, box.y + box.height + MARGIN);
        }
    }

    get scale() {
        return this.zoom * textScale();
    }

    /** @returns {Box} the part of the surface that is in sight */
    get sight() {
        const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.element;
        const scale = this.scale;
        return {
            x: scrollLeft / scale, y: scrollTop / scale,
            width: clientWidth / scale, height: clientHeight / scale,
        };
    }

    resize() {
        const scale = this.scale;
        this.sheet.style.width = `${this.size.width * scale}px`;
        this.sheet.style.height = `${this.size.height * scale}px`;
        this.layer.style.transform = `scale(${scale})`;
        this.layer.style.width = `${100 / scale}%`;
    }

    draw() {
        this.resize();
        const sight = this.sight;
        const wanted = new Set(this.pieces.filter((piece) => overlap(piece.reach ?? piece.box, sight)));
        for (const [piece, element] of this.drawn) {
            if (!wanted.has(piece)) {
                element.remove();
                this.drawn.delete(piece);
            }
        }
        for (const piece of wanted) {
            const element = this.drawn.get(piece) ?? this.add(piece);
            element.classList.toggle("lit", this.lit.has(piece));
            element.classList.toggle("cursor", piece === this.cursor);
            element.setAttribute("aria-selected", String(this.lit.has(piece)));
            element.id = piece === this.cursor ? this.cursorId : "";
        }
    }

    /** @param {Piece} piece */
    add(piece) {
        const element = piece.draw();
        element.setAttribute("role", "option");
        /* Not "pointerenter", which also fires when the page scrolls under a pointer at rest. */
        element.addEventListener("pointermove", () => point(this.subjectOf(piece)));
        element.addEventListener("pointerleave", () => point(null));
        element.addEventListener("click", () => this.choose(piece));
        /* In the order of the pieces, which is the order of painting and of copied text. */
        const place = this.pieces.indexOf(piece);
        const next = this.pieces.slice(place + 1, place + 200).find((other) => this.drawn.has(other));
        this.layer.insertBefore(element, (next && this.drawn.get(next)) ?? null);
        this.drawn.set(piece, element);
        return element;
    }

    /** @param {Piece} piece */
    subjectOf(piece) {
        return { spans: piece.spans, origin: this };
    }

    /** @param {Piece | undefined} piece */
    choose(piece) {
        if (!piece)
            return;
        this.cursor = piece;
        this.reveal(piece.box);
        select(this.subjectOf(piece));
    }

    /**
     * Moves to the neighbour that the piece names, or else to the next or the previous piece.
     * @param {Direction} direction
     * @param {1 | -1} step
     */
    walk(direction, step) {
        const from = this.cursor;
        if (!from)
            this.choose([...this.lit][0] ?? this.pieces[0]);
        else if (from.neighbours)
            this.choose(from.neighbours[direction]);
        else if (this.kind === "rows" && (direction === "left" || direction === "right"))
            this.element.scrollBy(80 * step, 0);
        else
            this.choose(this.pieces[clamp(this.pieces.indexOf(from) + step, 0, this.pieces.length - 1)]);
    }

    /** @param {Box} box */
    reveal(box) {
        this.resize();
        const { x, y, width, height } = this.sight;
        const left = this.kind === "rows" ? x : scrollFor(x, width, box.x, box.width);
        this.element.scrollTo(left * this.scale, scrollFor(y, height, box.y, box.height) * this.scale);
    }

    /** @param {Subject | null} subject */
    light(subject) {
        const pieces = subject ? this.match(this.pieces, subject.spans) : [];
        this.lit = new Set(pieces);
        if (subject?.origin !== this && pieces.length > 0) {
            this.cursor = undefined;
            this.reveal(this.boxAround(pieces));
        }
        this.draw();
    }

    /** @param {Piece[]} pieces @returns {Box} the first piece, and as many others as fit with it */
    boxAround(pieces) {
        const room = this.sight;
        let box = pieces[0].box;
        for (const { box: other } of pieces) {
            const x = Math.min(box.x, other.x);
            const y = Math.min(box.y, other.y);
            const width = Math.max(box.x + box.width, other.x + other.width) - x;
            const height = Math.max(box.y + box.height, other.y + other.height) - y;
            if ((this.kind === "rows" || width <= room.width) && height <= room.height)
                box = { x, y, width, height };
        }
        return box;
    }

    /** @param {number} zoom keeps the middle of the sight where it is */
    setZoom(zoom) {
        const { x, y, width, height } = this.sight;
        this.zoom = clamp(zoom, 0.2, 3);
        this.resize();
        this.element.scrollTo((x + width / 2) * this.scale - this.element.clientWidth / 2,
                              y === 0 ? 0 : (y + height / 2) * this.scale - this.element.clientHeight / 2);
        this.draw();
    }

    /** The zoom at which the whole width is in sight. */
    get fittingZoom() {
        return Math.min(1, this.zoom * (this.sight.width - MARGIN) / this.size.width);
    }
}
