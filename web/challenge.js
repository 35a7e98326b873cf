// The panel in which a bot for a challenge is written and run. src/cli/browser/challenge.c is its other half.
/** @import {Engine} from "./myriad.js" */
import { element } from "./overlay.js";
import { copyToEngine } from "./engine.js";
import { LuaReference } from "./lua_reference.js";
import { storedText } from "./store.js";

const KEPT_LOG_LINES = 200;

export class Challenge {
    #engine;
    #panel = element("challenge", HTMLElement);
    #source = element("challenge-source", HTMLTextAreaElement);
    #lines = element("challenge-lines", HTMLElement);
    #verdict = element("challenge-verdict", HTMLOutputElement);
    #log = element("challenge-log", HTMLElement);
    #name = "";
    #starter = "";
    /** Whether the engine's verdict is about the text that was last run. */
    #following = false;

    /** @param {Engine} engine */
    constructor(engine) {
        this.#engine = engine;
        new LuaReference();
        element("challenge-run", HTMLElement).onclick = () => this.run();
        element("challenge-close", HTMLElement).onclick = () => this.close();
        element("challenge-reset", HTMLElement).onclick = () => {
            this.#source.select();
            this.#insert(this.#starter);
        };
        this.#source.onscroll = () => (this.#lines.scrollTop = this.#source.scrollTop);
        this.#source.onkeydown = (event) => this.#takeKey(event);
        this.#source.oninput = () => {
            storedText("localStorage", this.#name, this.#source.value);
            this.#numberLines();
        };
    }

    /**
     * @param {string} name
     * @param {string} text
     */
    label(name, text) {
        element(`challenge-${name}`, HTMLElement).textContent = text;
    }

    /**
     * @param {string} name by which its draft is kept
     * @param {string} starter
     */
    open(name, starter) {
        this.#name = name;
        this.#starter = starter;
        this.#source.value = storedText("localStorage", name) ?? starter;
        this.#numberLines();
        this.#following = this.#panel.hidden = false;
        this.#verdict.value = this.#log.textContent = "";
    }

    close() {
        if (this.#panel.contains(document.activeElement)) element("game", HTMLElement).focus();
        this.#panel.hidden = true;
    }

    /**
     * @param {"running" | "passed" | "failed"} state
     * @param {string} text
     */
    tell(state, text) {
        if (!this.#following) return;
        this.#following = state === "running";
        this.#verdict.dataset.state = state;
        this.#verdict.value = text.trim();
    }

    /** @param {string} line that a script has printed, or the error that stopped it */
    print(line) {
        if (this.#panel.hidden) return;
        this.#log.append(`${line}\n`);
        if (this.#log.childNodes.length > KEPT_LOG_LINES) this.#log.firstChild?.remove();
        this.#log.scrollTop = this.#log.scrollHeight;
    }

    run() {
        this.#panel.hidden = false;
        const bytes = new TextEncoder().encode(this.#source.value);
        const address = copyToEngine(this.#engine, bytes);
        this.#log.textContent = "";
        this.#following = true;
        this.#engine._challenge_run(address, bytes.length);
        this.#engine._free(address);
    }

    #numberLines() {
        this.#lines.textContent = Array.from(this.#source.value.split("\n"), (_, index) => index + 1).join("\n");
    }

    /**
     * As if typed, so that Ctrl+Z undoes it.
     * @param {string} text
     */
    #insert(text) {
        this.#source.focus();
        document.execCommand("insertText", false, text);
    }

    /** @param {KeyboardEvent} event */
    #takeKey(event) {
        const before = this.#source.value.slice(0, this.#source.selectionStart);
        const line = before.slice(before.lastIndexOf("\n") + 1);
        if (event.isComposing) return;
        if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.run();
        else if (event.key === "Enter") this.#insert(`\n${line.match(/^[ \t]*/)}`);
        else if (event.key === "Tab" && !event.shiftKey) this.#insert("    ");
        else return;
        event.preventDefault();
    }
}
