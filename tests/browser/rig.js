// A headless Chromium on the page that a real `myriad serve` gives out. firefox.js has the same for Firefox.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

export const MYRIAD = resolve(process.env.MYRIAD ?? "build/release/myriad");
/** Small, since the processor draws it. */
export const SIZE = { width: 960, height: 540 };
export const MENU = {
    missions: [168, 279],
    multiplayer: [168, 322],
    load: [105, 409],
    replays: [230, 409],
    settings: [168, 453],
};
export const PATIENCE_MS = 90000;
const FLAGS = [
    "--use-gl=angle",
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
];

export function skipDrawing() {
    for (const name of Object.getOwnPropertyNames(WebGL2RenderingContext.prototype))
        if (/^(drawArrays|drawElements|blitFramebuffer)/.test(name)) WebGL2RenderingContext.prototype[name] = () => {};
}

export class Rig {
    /** What the pages have written to the console as errors, or thrown. */
    errors = [];
    folder = mkdtempSync(join(tmpdir(), "myriad-"));
    /** What they have written there otherwise. */
    messages = [];
    #context;

    /** Drawing takes most of a test's time, so one that is not about it can go without, unless pictures are wanted. */
    constructor(test, { draws = true } = {}) {
        this.draws = draws || process.env.MYRIAD_PICTURES;
        this.test = test;
        test.after(() => rmSync(this.folder, { recursive: true }));
    }

    write(name, text) {
        writeFileSync(join(this.folder, name), text);
    }

    /** Runs the native program. `lines` is its output, and `result` gives its last line as JSON. */
    start(...words) {
        const child = spawn(MYRIAD, [...words, "--threads", "1", "--json"], {
            cwd: this.folder,
            stdio: ["ignore", "pipe", "pipe"],
        });
        this.test.after(() => child.kill("SIGKILL"));
        const lines = createInterface(child.stdout);
        let last;
        let messages = "";
        child.stderr.on("data", (text) => (messages += text));
        lines.on("line", (line) => (last = line));
        const ended = once(child, "close");
        const result = async () => {
            assert.equal((await ended)[0], 0, `myriad ${words.join(" ")} failed: ${messages}`);
            return JSON.parse(last);
        };
        return { lines, result };
    }

    /** `url` joins the match, and `site` is the main menu. */
    async serve(...words) {
        const server = this.start("serve", ...words, "--port", "0");
        const [url] = await once(server.lines, "line");
        return { ...server, url, site: new URL(url).origin };
    }

    /** Makes a game of that name from a shipped one, and packs it into the folder `site`. */
    pack(name, site, from = "default") {
        execFileSync(MYRIAD, ["new", name, "--from", from], { cwd: this.folder, stdio: "ignore" });
        execFileSync(MYRIAD, ["pack", name, "--web", "-o", site], { cwd: this.folder, stdio: "ignore" });
    }

    /** Gives out the rig's folder from a plain server, and returns its origin. */
    async serveFolder() {
        const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
        const server = createServer(async (request, response) => {
            const body = await readFile(join(this.folder, request.url));
            response.writeHead(200, { "Content-Type": types[extname(request.url)] ?? "application/octet-stream" }).end(body);
        });
        await once(server.listen(0, "127.0.0.1"), "listening");
        this.test.after(() => server.close().closeAllConnections());
        return `http://127.0.0.1:${server.address().port}`;
    }

    async newPage() {
        if (!this.#context) {
            const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
            const browser = await chromium.launch({ executablePath, args: FLAGS });
            this.test.after(() => browser.close());
            this.#context = await browser.newContext({ viewport: SIZE });
            this.#context.setDefaultTimeout(PATIENCE_MS);
            if (!this.draws) await this.#context.addInitScript(skipDrawing);
        }
        const page = await this.#context.newPage();
        this.listen(page);
        return page;
    }

    listen(page) {
        page.on("console", (message) => (message.type() === "error" ? this.errors : this.messages).push(message.text()));
        page.on("pageerror", (error) => this.errors.push(error.message));
        page.on("dialog", (dialog) => dialog.accept());
    }

    async open(url) {
        const page = await this.newPage();
        await page.goto(url);
        await running(page);
        return page;
    }
}

export async function running(page) {
    await page.waitForFunction(() => document.querySelector("#overlay[hidden], #reload:not([hidden])") !== null);
    assert.equal(await page.evaluate(() => document.querySelector("#overlay:not([hidden])")?.textContent), undefined);
    await frames(page);
}

/** A widget answers to what the frame before drew, so each step of input is given some. */
export async function frames(page, count = 3) {
    for (let i = 0; i < count; i++) await page.evaluate(() => new Promise(requestAnimationFrame));
}

export async function click(page, x, y, button = "left") {
    await page.mouse.move(x, y);
    await frames(page, 1);
    await page.mouse.click(x, y, { button });
    await frames(page);
}

export async function press(page, ...keys) {
    for (const key of keys) {
        await page.keyboard.press(key);
        await frames(page);
    }
}

/** From the default game's database, unless another is named. Each file's `text` has a character for each byte. */
export function storedFiles(page, name = "myriad/Myriad") {
    const read = (name) =>
        new Promise((resolve) => {
            const opening = indexedDB.open(name);
            opening.onsuccess = () => {
                const all = opening.result.transaction("files").objectStore("files").getAll();
                const text = (bytes) => Array.from(bytes ?? [], (byte) => String.fromCharCode(byte)).join("");
                all.onsuccess = () => resolve(all.result.map(({ path, bytes }) => ({ path, text: text(bytes) })));
                opening.result.close();
            };
        });
    return page.evaluate(read, name);
}

/** Waits until `find` gives something. */
export async function eventually(page, find) {
    for (const until = Date.now() + PATIENCE_MS; Date.now() < until; ) {
        const found = await find();
        if (found) return found;
        await frames(page);
    }
    assert.fail(`never: ${find}`);
}

/** `button` is where the match's menu has Main menu. */
export async function leaveMatch(page, button) {
    await press(page, "F10");
    await click(page, ...button);
    if (await matchOn(page)) await press(page, "Enter");
    await page.waitForFunction(() => !myriadMatch());
    await frames(page);
}

export function matchOn(page) {
    return page.evaluate(() => myriadMatch());
}

export function reachesTick(page, tick) {
    return page.waitForFunction((least) => myriadMatch()?.ticks >= least, tick, { polling: 100 });
}

/** Leaves a picture in the folder that MYRIAD_PICTURES names, for a person to look at. */
export async function picture(page, name) {
    const folder = process.env.MYRIAD_PICTURES;
    if (!folder) return;
    mkdirSync(folder, { recursive: true });
    await page.screenshot({ path: join(folder, `${page.picturePrefix ?? ""}${name}.png`) });
}
