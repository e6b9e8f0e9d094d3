/* The tabs of a pane: each phase, the view of what it made, and the errors that stopped it. */
import { flowView } from "page/flow.js";
import { parserView } from "page/parser.js";
import { runView } from "page/run.js";
import { listingView, symbolsView, tokensView } from "page/tables.js";
import { treeView } from "page/tree.js";

/** @param {Context} context @param {Listing[]} listings @returns {Phase[]} */
export function phasesOf(context, listings) {
    const { data, ending } = context;

    /**
     * @template Product
     * @param {string} name
     * @param {Product | undefined} product what the phase made
     * @param {(context: Context, product: Product, name: string) => View} makeView
     * @param {string} [prefix] of the keys of its errors
     * @returns {Phase}
     */
    function phase(name, product, makeView, prefix) {
        const errors = prefix ? data.diagnostics.filter(({ key }) => key.startsWith(prefix)) : [];
        return { name, make: product && (() => makeView(context, product, name)), errors, failed: errors.length > 0 };
    }

    const parser = phase("PARSER", data.parse, parserView, "ERR-SYN-");
    return [
        phase("TOKENS", data.tokens, tokensView, "ERR-LEX-"),
        { ...parser, failed: parser.failed || !data.parse.accepted },
        phase("CONCRETE", data.concrete, treeView),
        phase("ABSTRACT", data.abstract, treeView),
        phase("TYPED", data.typed, treeView, "ERR-SEM-"),
        phase("SYMBOLS", data.symbols, symbolsView),
        phase("FLOW", data.functions, flowView),
        ...listings.map((listing) => phase(listing.name, listing.code && listing, listingView)),
        { ...phase("RUN", data.trace, runView), failed: ending?.diagnostic !== undefined },
    ];
}
