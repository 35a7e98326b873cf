// Downloads music, ambience and speech when the engine is about to play them, over their placeholders.
/** @import {FileSystem} from "./myriad.js" */

const RETRY_AFTER_MS = 30000;

export class DeferredFiles {
    #files;
    /** @type {Set<string>} the paths that are on their way, or have only just failed */
    #asked = new Set();

    /** @param {FileSystem} files */
    constructor(files) {
        this.#files = files;
    }

    /**
     * The engine asks again in every frame until it has the file, and plays on without it.
     * @param {string} address
     * @param {string} path
     */
    async ask(address, path) {
        if (this.#asked.has(path)) return;
        this.#asked.add(path);
        try {
            const response = await fetch(address);
            if (!response.ok) throw new Error(`${response.url} gave the status ${response.status}.`);
            this.#files.writeFile(path, new Uint8Array(await response.arrayBuffer()));
        } catch (error) {
            console.warn(error);
            setTimeout(() => this.#asked.delete(path), RETRY_AFTER_MS);
        }
    }
}
