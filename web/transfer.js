// Exports and imports saved games and replays. src/cli/browser/browser.c is its other half.
/** @import {Engine} from "./myriad.js" */
import { warn } from "./overlay.js";

/** Where a chosen file waits for the engine. */
const INBOX = "/tmp";
/** As STORED_MAX_BYTES, in src/save/saved_game.h. */
const LARGEST_FILE = 1 << 30;

export class Transfer {
    #engine;

    /** @param {Engine} engine */
    constructor(engine) {
        this.#engine = engine;
    }

    /** @param {string} path */
    download(path) {
        const link = document.createElement("a");
        link.href = URL.createObjectURL(new Blob([this.#engine.FS.readFile(path)]));
        link.download = path.slice(path.lastIndexOf("/") + 1);
        link.click();
        URL.revokeObjectURL(link.href);
    }

    /** @param {string} extension */
    choose(extension) {
        const chooser = Object.assign(document.createElement("input"), { type: "file", accept: extension });
        chooser.onchange = () => {
            for (const file of chooser.files ?? [])
                this.#receive(file).catch((error) => warn(`${file.name} could not be read. ${error}`));
        };
        chooser.click();
    }

    /** @param {File} file */
    async #receive(file) {
        if (file.size > LARGEST_FILE) throw new RangeError("No saved game or replay is that large.");
        const path = `${INBOX}/${file.name}`;
        this.#engine.FS.writeFile(path, new Uint8Array(await file.arrayBuffer()));
        this.#engine.ccall("transfer_receive", null, ["string"], [path]);
    }
}
