/* What links the panes. They know nothing of each other: each piece of a pane knows the spans of
 * source that it came from, and one shared subject says which spans the reader is looking at.
 * A selection stays. Pointing covers it until the pointer leaves.
 */

/** @type {Subject | null} */
let selected = null;
/** @type {Subject | null} */
let pointed = null;
/** @type {((subject: Subject | null) => void)[]} */
const listeners = [];

export function currentSubject() {
    return pointed ?? selected;
}

/** @param {Subject | null} subject */
function announce(subject) {
    for (const listener of listeners)
        listener(subject);
}

/** @param {(subject: Subject | null) => void} listener */
export function onSubject(listener) {
    listeners.push(listener);
}

/** @param {Subject | null} subject */
export function select(subject) {
    selected = subject;
    pointed = null;
    announce(subject);
}

/** @param {Subject | null} subject */
export function point(subject) {
    if (subject?.spans === pointed?.spans)
        return;
    /* The selection returns as if from the view under the pointer, which must not scroll away. */
    const origin = pointed?.origin;
    pointed = subject;
    announce(subject ?? (selected && { spans: selected.spans, origin: origin ?? selected.origin }));
}

/** @param {Span} outer @param {Span} inner */
export function contains(outer, inner) {
    return outer.start.offset <= inner.start.offset && inner.end.offset <= outer.end.offset;
}

/** @param {Span} span */
function lengthOf(span) {
    return span.end.offset - span.start.offset;
}

/**
 * The pieces that came from inside the spans.
 * @type {Matcher}
 */
export function matchInside(pieces, spans) {
    return pieces.filter((piece) =>
        piece.spans.some((own) => lengthOf(own) > 0 && spans.some((span) => contains(span, own))));
}

/**
 * For each span, the pieces inside it, or else the smallest piece around it: an abstract tree has
 * no node for `então`, so that word lights its `se`.
 * @type {Matcher}
 */
export function matchNearest(pieces, spans) {
    return spans.flatMap((span) => {
        const inside = matchInside(pieces, [span]);
        return inside.length > 0 ? inside : smallestAround(pieces, span);
    });
}

/** @param {Piece[]} pieces @param {Span} span */
function smallestAround(pieces, span) {
    /** @type {Piece[]} */
    let smallest = [];
    let least = Infinity;
    for (const piece of pieces) {
        const around = piece.spans.find((own) => contains(own, span));
        if (around && lengthOf(around) <= least) {
            smallest = [piece];
            least = lengthOf(around);
        }
    }
    return smallest;
}

/**
 * The pieces that share a line with the spans. Instructions know their line, and nothing finer.
 * @type {Matcher}
 */
export function matchLines(pieces, spans) {
    return pieces.filter((piece) => piece.spans.some((own) =>
        spans.some((span) => own.start.line <= span.end.line && span.start.line <= own.end.line)));
}
