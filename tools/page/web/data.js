/* What the compiler wrote into the page, and the page's sentences. types.d.ts gives the shapes. */

/** @type {PageData} */
export const data = JSON.parse(document.getElementById("data")?.textContent ?? "");

/**
 * The sentence PAGE_name of tools/page/messages.def, with its arguments in place.
 * @param {string} name
 * @param {...(string | number)} values
 */
export function say(name, ...values) {
    return data.words[`PAGE_${name}`].replace(/%([1-5])/g, (_, n) => String(values[n - 1]));
}
