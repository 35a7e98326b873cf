// Keeps the player's settings, profile, saves and replays in IndexedDB, in a database for each game, since many games may share
// a site. Emscripten's IDBFS mirrors a whole folder, and so would delete what another tab has saved; this passes on
// only what its own tab changes, and tells the other tabs, so that none takes the name of a file that it has not seen.
/** @import {FileStatus, FileSystem} from "./myriad.js" */
import { warn } from "./overlay.js";

/** @typedef {{path: string, bytes: Uint8Array, changedMs: number}} StoredFile */

const SETTINGS = "/home/web_user/.config";
const DATA = "/home/web_user/.local/share";
const FOLDERS = [SETTINGS, DATA];
/** Release 0.1 kept the files of all games in this one. */
const SHARED_DATABASE = "myriad";
/** A replay grows all through its match, and is stored whole each time. A write that failed waits as long. */
const AGAIN_MS = 15000;

/** @param {unknown} error */
function tellFailure(error) {
    warn(
        error instanceof DOMException && error.name === "QuotaExceededError"
            ? "This browser's storage is full, so new saved games and settings will be lost when the page closes. " +
                  "Download what you want to keep, and delete some saved games or replays."
            : "This browser will not keep saved games and settings once the page is closed. " +
                  `Download what you want to keep. ${error}`,
    );
}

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

/**
 * @param {string} name
 * @returns {Promise<IDBDatabase>}
 */
function openDatabase(name) {
    const opening = indexedDB.open(name, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
    return outcome(opening);
}

/**
 * @param {IDBDatabase} database
 * @param {string} folder
 * @returns {Promise<StoredFile[]>}
 */
function readFolder(database, folder) {
    const paths = IDBKeyRange.bound(`${folder}/`, `${folder}/\uffff`);
    return outcome(database.transaction("files").objectStore("files").getAll(paths));
}

/**
 * Makes all of the changes, or none.
 * @param {IDBDatabase} database
 * @param {(files: IDBObjectStore) => void} change
 */
function write(database, change) {
    return new Promise((resolve, reject) => {
        const transaction = database.transaction("files", "readwrite");
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
        change(transaction.objectStore("files"));
        transaction.commit();
    });
}

export class Store {
    #files;
    /** @type {IDBDatabase | undefined} */
    #database;
    /** @type {Map<string, {status: FileStatus, storedAt: number, failed?: boolean}>} */
    #stored = new Map();
    /** @type {BroadcastChannel | undefined} */
    #otherTabs;
    #hasNewSave = false;
    #askedToPersist = false;

    /** @param {FileSystem} files */
    constructor(files) {
        this.#files = files;
        for (const folder of FOLDERS) files.mkdirTree(folder);
    }

    /** @param {string} game its title, and then a dot and its id if it has one */
    async restore(game) {
        try {
            const database = await openDatabase(`myriad/${game}`);
            this.#database = database;
            this.#otherTabs = new BroadcastChannel(database.name);
            this.#otherTabs.onmessage = ({ data }) => (data.bytes ? this.#unpack([data]) : this.#remove(data.path));
            await this.#migrate(database, game.split(".")[0]).catch(tellFailure);
            for (const folder of FOLDERS) this.#unpack(await readFolder(database, folder));
        } catch (error) {
            tellFailure(error);
        }
    }

    /**
     * Copies the settings and this game's files out of the shared database, once. They stay there for other games.
     * @param {IDBDatabase} database
     * @param {string} title
     */
    async #migrate(database, title) {
        if (await outcome(database.transaction("files").objectStore("files").count("migrated"))) return;
        const shared = await openDatabase(SHARED_DATABASE);
        const old = [...(await readFolder(shared, SETTINGS)), ...(await readFolder(shared, `${DATA}/myriad/${title}`))];
        shared.close();
        // With no room for the copies, the player still has the files, and the next visit tries again.
        this.#unpack(old);
        const newer = new Set(await outcome(database.transaction("files").objectStore("files").getAllKeys()));
        await write(database, (files) => {
            for (const file of old) if (!newer.has(file.path)) files.put(file);
            files.put({ path: "migrated" });
        });
    }

    /** @param {StoredFile[]} files */
    #unpack(files) {
        for (const { path, bytes, changedMs } of files) {
            this.#files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
            this.#files.writeFile(path, bytes);
            this.#files.utime(path, changedMs, changedMs);
            this.#stored.set(path, { status: this.#files.stat(path), storedAt: 0 });
        }
    }

    /** @param {string} path */
    #remove(path) {
        if (this.#stored.delete(path) && this.#files.analyzePath(path).exists) this.#files.unlink(path);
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

    /**
     * Each file is written by itself, so that one too large for the storage costs no other.
     * @param {boolean} leaving whether there may be no later chance
     */
    saveChanges(leaving) {
        const database = this.#database;
        if (!database) return;
        const present = new Map(FOLDERS.flatMap((folder) => this.#walk(folder)));
        for (const path of this.#stored.keys()) {
            if (present.has(path)) continue;
            this.#stored.delete(path);
            write(database, (files) => files.delete(path)).catch(tellFailure);
            this.#otherTabs?.postMessage({ path });
        }
        for (const [path, status] of present) {
            const last = this.#stored.get(path);
            if (last?.status.ino === status.ino) {
                const due = leaving || performance.now() > last.storedAt + AGAIN_MS;
                if (!due || (last.status.size === status.size && !last.failed)) continue;
            }
            const entry = { status, storedAt: performance.now(), failed: false };
            this.#stored.set(path, entry);
            const file = { path, bytes: this.#files.readFile(path), changedMs: status.mtime.getTime() };
            write(database, (files) => files.put(file)).catch((error) => {
                entry.failed = true;
                tellFailure(error);
            });
            this.#otherTabs?.postMessage(file);
            this.#hasNewSave ||= path.endsWith(".save") || path.endsWith(".profile");
        }
    }

    /**
     * Otherwise a browser may clear the storage when it is short of room. Firefox opens a prompt, so this waits until
     * there is a saved game to keep. A page from plain http cannot ask.
     */
    askToPersist() {
        if (this.#askedToPersist || !this.#hasNewSave) return;
        navigator.storage?.persist().catch(console.warn);
        this.#askedToPersist = true;
    }
}

/**
 * For small texts. A frame in another site's page may be denied storage.
 * @param {"localStorage" | "sessionStorage"} place the second belongs to one tab, and survives its reloads
 * @param {string} key
 * @param {string} [text] to keep; left out, it only reads
 * @returns {string | null} what was kept before
 */
export function storedText(place, key, text) {
    try {
        const last = window[place].getItem(`myriad/${key}`);
        if (text !== undefined && text !== last) window[place].setItem(`myriad/${key}`, text);
        return last;
    } catch (error) {
        tellFailure(error);
        return null;
    }
}
