// The page round the game.
import assert from "node:assert/strict";
import test from "node:test";
import { click, frames, MENU, picture, Rig, running } from "./rig.js";

const FULL_SCREEN_SWITCH = [680, 280];

test("the download is under 5 MB, the canvas follows the window, and a lost context is explained", async (t) => {
    const rig = new Rig(t);
    const page = await rig.open((await rig.serve("duel")).site);
    const sizes = await page.evaluate(() => performance.getEntries().map((entry) => entry.transferSize ?? 0));
    const bytes = sizes.reduce((sum, size) => sum + size);
    t.diagnostic(`${bytes} bytes were downloaded`);
    assert.ok(bytes > 1e6 && bytes < 5e6);

    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setDeviceMetricsOverride", {
        width: 400,
        height: 300,
        deviceScaleFactor: 2,
        mobile: false,
    });
    await frames(page);
    assert.deepEqual(await page.$eval("#game", (canvas) => [canvas.width, canvas.height]), [800, 600]);

    const isKept = (canvas, [kind, details]) =>
        !canvas.dispatchEvent(new KeyboardEvent(kind, { ...details, cancelable: true }));
    assert.ok(await page.$eval("#game", isKept, ["contextmenu", {}]));
    assert.ok(await page.$eval("#game", isKept, ["keydown", { code: "Digit1", key: "1", ctrlKey: true }]));
    assert.ok(!(await page.$eval("#game", isKept, ["keydown", { code: "F12", key: "F12" }])));
    assert.deepEqual(rig.errors, []);

    await page.$eval("#game", (canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
    await page.waitForSelector("#reload");
    assert.match(await page.textContent("#overlay"), /took the graphics away/);
});

test("the first vertex provokes where the browser says that is faster", async (t) => {
    const rig = new Rig(t, { draws: false });
    const page = await rig.newPage();
    await page.addInitScript(() => {
        const { getExtension } = WebGL2RenderingContext.prototype;
        WebGL2RenderingContext.prototype.getExtension = function (name) {
            if (name !== "WEBGL_provoking_vertex") return getExtension.call(this, name);
            return { FIRST_VERTEX_CONVENTION_WEBGL: "first", provokingVertexWEBGL: (mode) => (this.canvas.provoking = mode) };
        };
    });
    await page.goto((await rig.serve("duel")).site);
    await running(page);
    assert.equal(await page.$eval("#game", (canvas) => canvas.provoking), "first");
});

test("without userActivation, sound starts and resumes at a click, and full screen is granted", async (t) => {
    const rig = new Rig(t, { draws: false });
    const page = await rig.newPage();
    await page.addInitScript(() => {
        delete Navigator.prototype.userActivation;
        window.AudioContext = new Proxy(AudioContext, { construct: (Kind, values) => (window.audio = new Kind(...values)) });
    });
    await page.goto((await rig.serve("duel")).site);
    await running(page);
    await click(page, ...MENU.settings);
    await page.waitForFunction(() => window.audio?.state === "running");
    await page.evaluate(() => window.audio.suspend());
    await click(page, ...FULL_SCREEN_SWITCH);
    await page.waitForFunction(() => window.audio.state === "running" && document.fullscreenElement !== null);
    assert.deepEqual(rig.errors, []);
});

test("music is downloaded only once it can be heard, a track at a time, and sounds", async (t) => {
    const rig = new Rig(t, { draws: false });
    const page = await rig.newPage();
    const tracks = [];
    page.on("request", (request) => request.url().endsWith(".opus") && tracks.push(request.url()));
    await page.addInitScript(() => {
        const { start } = AudioBufferSourceNode.prototype;
        window.stereoPieces = 0;
        AudioBufferSourceNode.prototype.start = function (when) {
            // A click is alike on both sides, and music is not.
            const [left, right] = [0, 1].map((side) => this.buffer.getChannelData(side));
            if (left.some((sample, at) => Math.abs(sample - right[at]) > 0.005)) window.stereoPieces++;
            start.call(this, when);
        };
    });
    await page.goto((await rig.serve("duel")).site);
    await running(page);
    await frames(page);
    assert.deepEqual(tracks, []);
    await click(page, ...MENU.settings);
    await page.waitForFunction(() => window.stereoPieces > 20);
    assert.equal(tracks.length, 1);
    assert.deepEqual(rig.errors, []);
});

test("a missing WebGL2 is explained", async (t) => {
    const rig = new Rig(t);
    const page = await rig.newPage();
    await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await page.goto((await rig.serve("duel")).site);
    await page.waitForSelector("#reload");
    assert.match(await page.textContent("#overlay"), /needs WebGL2/);
});

test("a maker's packed site runs in a frame, from a folder of a plain server", async (t) => {
    const rig = new Rig(t);
    rig.pack("Château wars", "site");
    rig.write("host.html", '<link rel="icon" href="data:,"><iframe src="site/index.html" width="800" height="480">');
    const page = await rig.newPage();
    await page.goto(`${await rig.serveFolder()}/host.html`);
    const frame = page.frames()[1];
    await running(frame);
    await picture(page, "packed");
    assert.equal(await frame.title(), "Château Wars");
    assert.deepEqual(rig.errors, []);
});

test("Crowns and Horde start in a browser", async (t) => {
    const rig = new Rig(t);
    const origin = await rig.serveFolder();
    const page = await rig.newPage();
    for (const [game, title] of [["crowns", "Crowns"], ["horde", "Horde"]]) {
        rig.pack(game, `${game}-site`, game);
        await page.goto(`${origin}/${game}-site/index.html`);
        await running(page);
        await picture(page, game);
        assert.equal(await page.title(), title);
    }
    assert.deepEqual(rig.errors, []);
});
