/* The flow graph of each function, one under the other. Each statement is a piece. */
import { Board } from "page/board.js";
import { say } from "page/data.js";
import { svg } from "page/dom.js";
import { drawingView, LINE_HEIGHT, textWidth } from "page/drawing.js";
import { layOutFlow } from "page/flow_layout.js";
import { matchNearest } from "page/link.js";

const PADDING = 8;
const BASELINE = 16;

/** @param {FlowGraph} graph @param {Block} block */
function titleOf(graph, block) {
    if (block.kind === "basic")
        return block.reachable ? block.name : `${block.name} (${say("UNREACHABLE")})`;
    return say(block.kind.toUpperCase(), graph.name);
}

/** @param {string} title @param {Block} block @returns {Box} */
function boxFor(title, { statements }) {
    const width = statements.reduce((widest, { text }) => Math.max(widest, textWidth(text)), textWidth(title));
    return { x: 0, y: 0, width: width + 2 * PADDING, height: (statements.length + 1) * LINE_HEIGHT + 3 };
}

/** @param {Edge} edge @param {number[][]} route */
function drawEdge({ when }, route) {
    const [[startX, startY], [nextX]] = route;
    const [[fromX, fromY], [x, y]] = route.slice(-2);
    const degrees = Math.atan2(y - fromY, x - fromX) * 180 / Math.PI;
    const label = nextX === startX ? { x: startX + 7, y: startY + 18 }
                                   : { x: startX + (nextX < startX ? -17 : 7), y: startY - 5 };
    return svg("g", {},
        svg("polyline", { class: "edge", points: route.join(" ") }),
        svg("path", { class: "arrow", d: "M0 0 l-10 -5 v10 z", transform: `translate(${x} ${y}) rotate(${degrees})` }),
        svg("text", { class: "edge-label", ...label }, when === null ? "" : say(when ? "WHEN_TRUE" : "WHEN_FALSE")));
}

/** @param {string} title @param {Block} block @param {Box} box */
function drawBlock(title, block, box) {
    return svg("g", { class: `block ${block.kind}` },
        svg("rect", { ...box, rx: block.kind === "basic" ? 3 : 12 }),
        svg("text", { class: "title", x: box.x + PADDING, y: box.y + BASELINE + 1 }, title));
}

/** @param {Block} block @param {Box} frame @returns {Piece[]} */
function statementPieces({ statements }, frame) {
    return statements.map(({ text, span }, i) => {
        const box = { x: frame.x + 2, y: frame.y + (i + 1) * LINE_HEIGHT, width: frame.width - 4, height: LINE_HEIGHT };
        const draw = () => svg("g", { class: "statement" },
            svg("rect", { ...box }), svg("text", { x: frame.x + PADDING, y: box.y + BASELINE }, text));
        return { spans: [span], box, draw };
    });
}

/**
 * The first piece stands for the function's entry, and also draws every block and edge.
 * @param {FlowGraph} graph @param {number} top
 */
function graphPieces(graph, top) {
    const { blocks, edges } = graph;
    const titles = blocks.map((block) => titleOf(graph, block));
    const boxes = blocks.map((block, i) => boxFor(titles[i], block));
    const { routes, width, bottom } = layOutFlow(boxes, edges, top);
    const draw = () => svg("g", { class: "graph" },
        ...edges.map((edge, i) => drawEdge(edge, routes[i])),
        ...blocks.map((block, i) => drawBlock(titles[i], block, boxes[i])));
    const entry = { spans: [graph.span], box: boxes[0], reach: { x: 0, y: top, width, height: bottom - top }, draw };
    return { pieces: [entry, ...blocks.flatMap((block, i) => statementPieces(block, boxes[i]))], bottom };
}

/** @param {FlowGraph[]} graphs */
export function flowView(graphs) {
    let top = PADDING;
    const board = new Board("drawing", say("FLOW"), matchNearest);
    board.setPieces(graphs.flatMap((graph) => {
        const { pieces, bottom } = graphPieces(graph, top);
        top = bottom;
        return pieces;
    }));
    return drawingView(board);
}
