/* What the trees and the flow graph share: the size of their text, zooming and dragging. */
import { say } from "page/data.js";
import { button, html } from "page/dom.js";

/** @typedef {import("page/board.js").Board} Board */

/* Of the 15-pixel monospaced font that style.css gives to boards. */
export const CHARACTER_WIDTH = 9.1;
export const LINE_HEIGHT = 22;

const ZOOM_STEP = 1.25;
const SMALLEST_LEGIBLE_ZOOM = 0.8;

/** @param {string} text */
export function textWidth(text) {
    return [...text].length * CHARACTER_WIDTH;
}

/**
 * @param {Board} board
 * @param {...HTMLElement} controls shown before those for zooming
 * @returns {View}
 */
export function drawingView(board, ...controls) {
    board.element.addEventListener("pointermove", (event) => {
        if (event.buttons === 1 && event.pointerType === "mouse")
            board.element.scrollBy(-event.movementX, -event.movementY);
    });
    const tools = html("div", { class: "tools" }, ...controls, html("span", { class: "spacer" }),
        button("−", say("ZOOM_OUT"), () => board.setZoom(board.zoom / ZOOM_STEP)),
        button("+", say("ZOOM_IN"), () => board.setZoom(board.zoom * ZOOM_STEP)),
        button(say("ZOOM_FIT"), say("ZOOM_FIT"), () => board.setZoom(board.fittingZoom)));
    return {
        element: html("div", { class: "view" }, tools, board.element),
        light: (subject) => board.light(subject),
        shown: () => showStart(board),
    };
}

/**
 * Shows the first piece, and as much else as stays legible.
 * @param {Board} board
 */
export function showStart(board) {
    board.setZoom(Math.max(board.fittingZoom, SMALLEST_LEGIBLE_ZOOM));
    if (board.pieces.length > 0)
        board.reveal(board.pieces[0].box);
    board.draw();
}
