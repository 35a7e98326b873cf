// Loads the engine and the game, and runs their frames.
/** @import {Engine} from "./myriad.js" */
import { Challenge } from "./challenge.js";
import { element, hasStopped, hideOverlay, showProgress, stop } from "./overlay.js";
import { download, copyToEngine } from "./engine.js";
import { DeferredFiles } from "./deferred_files.js";
import { Input } from "./input.js";
import { Connections } from "./connections.js";
import createEngine from "./myriad.js";
import { Speaker } from "./speaker.js";
import { storedText, Store } from "./store.js";
import { paintText } from "./text.js";
import { Transfer } from "./transfer.js";

const STORE_EVERY_MS = 250;
/**
 * With no frame for this long, the browser has stopped drawing the page. A frame that is not drawn drops the input meant
 * for menus, so a page that is only slow must not count.
 */
const HIDDEN_AFTER_MS = 3000;
const SILENCE_MS = 500;
const AFTER_RELOAD = "Saved games are kept, and in a match with others you get your seat back.";
const ADDRESS = location.href.split("#")[0];
/** By address, so that another link opened in this tab leads to its own match. */
const MATCH_KEY = `match/${ADDRESS}`;

/** @type {string[]} what the engine has written to stderr */
const errors = [];

/** @returns {boolean} */
function hasWebGl2() {
    const context = document.createElement("canvas").getContext("webgl2");
    context?.getExtension("WEBGL_lose_context")?.loseContext();
    return context !== null;
}

/**
 * The link of the match that this tab was in before a reload, or else of the one that it was opened for, or nothing.
 * @returns {string}
 */
function invitation() {
    const opened = new URLSearchParams(location.search).has("token") ? ADDRESS : "";
    return storedText("sessionStorage", MATCH_KEY) || opened;
}

/**
 * @param {Engine} engine
 * @param {Challenge} challenge
 * @returns {() => void} starts the frames
 */
function connect(engine, challenge) {
    const input = new Input(engine);
    const speaker = new Speaker(engine);
    let drawnAt = performance.now();
    /** @param {boolean} seen */
    const frame = (seen) => {
        if (hasStopped()) return;
        input.measure(seen);
        if (!engine._browser_frame(performance.now() / 1000)) stop("The game cannot be drawn", errors.join("\n"));
        speaker.feed();
    };
    // A hidden tab gets no frames, but its messages still come, and so it keeps up with the others. When they stop, a
    // timer lets it dial again. Each message sets a new one, since Chromium slows a long-running interval to a minute.
    let silence = 0;
    const keepUp = () => {
        if (document.hidden || performance.now() > drawnAt + HIDDEN_AFTER_MS) frame(false);
        clearTimeout(silence);
        if (!hasStopped() && engine._browser_is_networked()) silence = setTimeout(keepUp, SILENCE_MS);
    };
    const connections = new Connections(keepUp);
    /** @param {string} link */
    const noteMatch = (link) => storedText("sessionStorage", MATCH_KEY, link);
    const deferred = new DeferredFiles(engine.FS);
    engine.page = { input, speaker, connections, challenge, transfer: new Transfer(engine), deferred, noteMatch, paintText };
    return function draw() {
        frame(true);
        drawnAt = performance.now();
        hideOverlay();
        if (!hasStopped()) requestAnimationFrame(draw);
    };
}

/**
 * @param {Engine} engine
 * @param {string} game
 */
async function persistFiles(engine, game) {
    const store = new Store(engine.FS);
    await store.restore(game);
    setInterval(() => {
        store.saveChanges(false);
        // A prompt would lie over the battle, and keep the pointer from being locked.
        if (!hasStopped() && !engine._browser_has_match()) store.askToPersist();
    }, STORE_EVERY_MS);
    document.addEventListener("visibilitychange", () => store.saveChanges(true));
    addEventListener("beforeunload", (event) => {
        store.saveChanges(true);
        // Ctrl+W cannot be kept from the browser, and lies close to the keys of a match.
        if (!hasStopped() && engine._browser_is_in_play()) event.preventDefault();
    });
}

async function start() {
    if (!hasWebGl2()) {
        stop(
            "This game needs WebGL2",
            "This browser lacks it, or has it turned off. Turn on graphics acceleration in the browser's settings, " +
                "or try a recent Firefox, Chrome, Edge or Safari.",
        );
        return;
    }
    element("game", HTMLCanvasElement).addEventListener("webglcontextlost", () =>
        stop(
            "The browser took the graphics away",
            `It does so when a driver restarts or memory runs short. Reload to go on. ${AFTER_RELOAD}`,
        ),
    );
    const [wasmBinary, bundle] = await download(["myriad.wasm", "game.bundle"], showProgress);
    const engine = await createEngine({
        wasmBinary,
        print(line) {
            console.log(line);
            challenge.print(line);
        },
        printErr(line) {
            console.error(line);
            errors.push(line);
        },
    });
    const challenge = new Challenge(engine);
    const draw = connect(engine, challenge);
    const game = engine.ccall("browser_open_game", "string", ["number", "number"], [copyToEngine(engine, bundle), bundle.length]);
    if (!game) throw new Error(errors.join("\n"));
    await persistFiles(engine, game);
    if (!engine.ccall("browser_start", "boolean", ["string"], [invitation()])) throw new Error(errors.join("\n"));
    // For a bug report, or a test.
    Object.assign(window, {
        myriadMatch: () => JSON.parse(engine.ccall("browser_match_json", "string")),
        myriadPlayer: () => JSON.parse(engine.ccall("browser_player_json", "string")),
    });
    requestAnimationFrame(draw);
}

addEventListener("error", (event) => stop("The game has stopped", [...errors, event.message, AFTER_RELOAD].join("\n")));
start().catch((error) => stop("The game could not be loaded", error.message));
