// The page round the game.
import assert from "node:assert/strict";
import { once } from "node:events";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import test from "node:test";
import { frames, MYRIAD, picture, Rig, running } from "./rig.js";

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
    assert.match(await page.textContent("#curtain"), /took the graphics away/);
});

test("a missing WebGL2 is explained", async (t) => {
    const rig = new Rig(t);
    const page = await rig.newPage();
    await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await page.goto((await rig.serve("duel")).site);
    await page.waitForSelector("#reload");
    assert.match(await page.textContent("#curtain"), /needs WebGL2/);
});

test("a maker's packed site runs in a frame, from a folder of a plain server", async (t) => {
    const rig = new Rig(t);
    execFileSync(MYRIAD, ["new", "Château wars"], { cwd: rig.folder, stdio: "ignore" });
    execFileSync(MYRIAD, ["pack", "Château wars", "--web", "-o", "site"], { cwd: rig.folder, stdio: "ignore" });
    rig.write("host.html", '<link rel="icon" href="data:,"><iframe src="site/index.html" width="800" height="480">');
    const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
    const server = createServer(async (request, response) => {
        const body = await readFile(join(rig.folder, request.url));
        response.writeHead(200, { "Content-Type": types[extname(request.url)] ?? "application/octet-stream" }).end(body);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    t.after(() => server.close().closeAllConnections());

    const page = await rig.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/host.html`);
    const frame = page.frames()[1];
    await running(frame);
    await picture(page, "packed");
    assert.equal(await frame.title(), "Château Wars");
    assert.deepEqual(rig.errors, []);
});
