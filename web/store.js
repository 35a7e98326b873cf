// Keeps the player's settings, saves and replays in IndexedDB. Emscripten's IDBFS mirrors a whole folder, and so would
// delete what another tab has saved; this passes on only what its own tab changes.
/** @import {FileStatus, FileSystem} from "./myriad.js" */

const FOLDERS = ["/home/web_user/.config", "/home/web_user/.local"];
/** A replay grows all through its match, and is stored whole each time. */
const GROWING_FILE_MS = 15000;

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function outcome(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

export class Store {
    #files;
    #failed;
    /** @type {IDBDatabase | undefined} */
    #database;
    /** @type {Map<string, {status: FileStatus, storedAt: number}>} */
    #stored = new Map();

    /**
     * @param {FileSystem} files
     * @param {(error: unknown) => void} failed
     */
    constructor(files, failed) {
        this.#files = files;
        this.#failed = failed;
        for (const folder of FOLDERS) files.mkdirTree(folder);
    }

    async restore() {
        try {
            const opening = indexedDB.open("myriad", 1);
            opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
            this.#database = await outcome(opening);
            const records = await outcome(this.#database.transaction("files").objectStore("files").getAll());
            for (const { path, bytes, changedMs } of records) {
                this.#files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
                this.#files.writeFile(path, bytes);
                this.#files.utime(path, changedMs, changedMs);
                this.#stored.set(path, { status: this.#files.stat(path), storedAt: 0 });
            }
        } catch (error) {
            this.#failed(error);
        }
    }

    /**
     * @param {string} folder
     * @returns {[string, FileStatus][]}
     */
    #walk(folder) {
        const names = this.#files.readdir(folder).filter((name) => name !== "." && name !== "..");
        return names.flatMap((name) => {
            const path = `${folder}/${name}`;
            const status = this.#files.stat(path);
            return this.#files.isDir(status.mode) ? this.#walk(path) : [[path, status]];
        });
    }

    /** @param {boolean} leaving whether there may be no later chance */
    keepChanges(leaving) {
        const present = new Map(FOLDERS.flatMap((folder) => this.#walk(folder)));
        const gone = [...this.#stored.keys()].filter((path) => !present.has(path));
        const changed = [...present].filter(([path, status]) => {
            const last = this.#stored.get(path);
            if (last?.status.ino !== status.ino) return true;
            return last.status.size !== status.size && (leaving || performance.now() > last.storedAt + GROWING_FILE_MS);
        });
        if (!this.#database || gone.length + changed.length === 0) return;

        const transaction = this.#database.transaction("files", "readwrite");
        transaction.onabort = () => this.#failed(transaction.error);
        const records = transaction.objectStore("files");
        for (const path of gone) {
            records.delete(path);
            this.#stored.delete(path);
        }
        for (const [path, status] of changed) {
            records.put({ path, bytes: this.#files.readFile(path), changedMs: status.mtime.getTime() });
            this.#stored.set(path, { status, storedAt: performance.now() });
        }
        transaction.commit();
    }
}

/**
 * For small texts. A frame in another site's page may be denied storage, of which Store has then told.
 * @param {string} key
 * @param {string | null} [text] to keep, or null to forget; left out, it only reads
 * @returns {string | null} what was kept before
 */
export function note(key, text) {
    try {
        const last = localStorage.getItem(`myriad/${key}`);
        if (text === null) localStorage.removeItem(`myriad/${key}`);
        else if (text !== undefined) localStorage.setItem(`myriad/${key}`, text);
        return last;
    } catch {
        return null;
    }
}
