// The Lua reference in a challenge's panel: the tables of docs/lua.md that a bot can use, with a search field.
import { element } from "./overlay.js";

/** The first cells of those tables' headings. */
const TABLES = ["handler", "key", "`game`", "`units`", "`order`", "`map`", "`place`", "`timer`", "`trigger`"];

/**
 * @param {string} markdown
 * @returns {string[][]} the two cells of each row, as plain text
 */
function readRows(markdown) {
    const tables = markdown.split(/\r?\n\r?\n/).filter((block) => TABLES.some((name) => block.startsWith(`| ${name} |`)));
    const rows = tables.flatMap((table) => table.trim().split("\n").slice(2));
    return rows.map((row) => row.replace(/\[([^\]]*)\]\([^)]*\)|`/g, "$1").split("|").slice(1, 3));
}

export class LuaReference {
    #box = element("challenge-reference-box", HTMLDetailsElement);
    #search = element("challenge-search", HTMLInputElement);
    #list = element("challenge-functions", HTMLElement);
    /** @type {string[][]} */
    #rows = [];

    constructor() {
        this.#box.ontoggle = () => this.#load().catch((error) => (this.#list.textContent = String(error)));
        this.#search.oninput = () => this.#show();
    }

    async #load() {
        if (!this.#box.open || this.#rows.length) return;
        const response = await fetch("lua.txt");
        if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
        this.#rows = readRows(await response.text());
        this.#show();
    }

    #show() {
        const sought = this.#search.value.trim().toLowerCase();
        const found = this.#rows.filter((cells) => cells.join().toLowerCase().includes(sought));
        this.#list.replaceChildren(
            ...found.flatMap(([call, about]) => [
                Object.assign(document.createElement("dt"), { textContent: call.trim() }),
                Object.assign(document.createElement("dd"), { textContent: about.trim() }),
            ]),
        );
    }
}
