// What a page keeps, and how it is taken out and brought in.
import assert from "node:assert/strict";
import { readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { click, eventually, frames, leaveMatch, matchOn, MENU, picture, press, reachesTick, Rig, running, storedFiles } from "./rig.js";

const HINTS_SWITCH = [680, 313];
const MAIN_MENU_BUTTON = [480, 362];
const OPEN_BUTTON = [722, 87];
const DOWNLOAD_BUTTON = [505, 453];
const HOME = "/home/web_user";

async function storedAs(page, ending, database) {
    return (await storedFiles(page, database)).filter(({ path }) => path.endsWith(ending));
}

async function makeFiles(rig) {
    await rig.start("run", "duel", "--seconds", "10", "--save", "my.save", "--record", "my.replay").result();
    return (name) => readFileSync(join(rig.folder, name));
}

async function openFile(page, name, buffer) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click(page, ...OPEN_BUTTON)]);
    await chooser.setFiles({ name, buffer, mimeType: "application/octet-stream" });
    await frames(page);
}

async function download(page) {
    const [started] = await Promise.all([page.waitForEvent("download"), click(page, ...DOWNLOAD_BUTTON)]);
    return readFileSync(await started.path());
}

test("a setting survives a reload with its panel open", async (t) => {
    const rig = new Rig(t, { draws: false });
    const page = await rig.open((await rig.serve("duel")).site);
    await page.evaluate(() => {
        // With no timer left, only leaving the page can store the change.
        for (let timer = setInterval(() => {}); timer > 0; timer--) clearInterval(timer);
    });
    await click(page, ...MENU.settings);
    await click(page, ...HINTS_SWITCH);
    await picture(page, "settings");
    await page.reload();
    await running(page);
    assert.match((await storedAs(page, "games/Myriad.txt"))[0].text, /^hints\s+off/m);
    assert.deepEqual(rig.errors, []);
});

test("the browser is asked to keep a saved game, but not while the match goes on", async (t) => {
    const rig = new Rig(t, { draws: false });
    const page = await rig.open((await rig.serve("duel")).site);
    await page.evaluate(() => (navigator.storage.persist = async () => (window.asked = true), null));
    await press(page, "Enter", "Enter");
    await reachesTick(page, 1);
    await press(page, "F5");
    await eventually(page, async () => (await storedAs(page, ".save")).length);
    assert.ok(!(await page.evaluate(() => window.asked)));
    await leaveMatch(page, MAIN_MENU_BUTTON);
    await page.waitForFunction(() => window.asked);
    assert.deepEqual(rig.errors, []);
});

test("saves and replays are opened from files and downloaded, and a wrong file changes nothing", async (t) => {
    const rig = new Rig(t, { draws: false });
    const read = await makeFiles(rig);
    const page = await rig.open((await rig.serve("duel")).site);
    const messages = [];
    page.on("console", (message) => messages.push(message.text()));
    await click(page, ...MENU.replays);
    await openFile(page, "my.replay", read("my.replay"));
    assert.deepEqual(await download(page), read("my.replay"));
    await press(page, "Escape");

    await click(page, ...MENU.load);
    for (let i = 0; i < 2; i++) await openFile(page, "my.save", read("my.save"));
    await picture(page, "opened");
    for (const wrong of [read("my.replay"), read("my.save").subarray(0, -20)]) {
        messages.length = 0;
        await openFile(page, "my.save", wrong);
        await eventually(page, () => messages.some((text) => /^my\.save: error: .*saved game/.test(text)));
        await picture(page, "wrong-file");
        await press(page, "Enter");
    }
    assert.deepEqual(await download(page), read("my.save"));
    const saves = await storedAs(page, ".save");
    assert.deepEqual(saves.map(({ text }) => Buffer.from(text, "latin1")), [read("my.save"), read("my.save")]);
    await press(page, "Enter");
    await reachesTick(page, 1);
    assert.ok((await matchOn(page)).ticks >= 300);
    assert.deepEqual(rig.errors, []);
});

test("a tab lists what another tab has stored since it was opened", async (t) => {
    const rig = new Rig(t, { draws: false });
    const read = await makeFiles(rig);
    const { site } = await rig.serve("duel");
    const first = await rig.open(site);
    const second = await rig.open(site);
    await click(second, ...MENU.load);
    await openFile(second, "my.save", read("my.save"));
    await eventually(second, async () => (await storedAs(second, ".save")).length);
    await second.close();
    await click(first, ...MENU.load);
    assert.deepEqual(await download(first), read("my.save"));
    assert.deepEqual(rig.errors, []);
});

test("a full storage is told, and what it refused is stored once there is room", async (t) => {
    const rig = new Rig(t, { draws: false });
    const read = await makeFiles(rig);
    const { site: origin } = await rig.serve("duel");
    const page = await rig.newPage();
    const session = await page.context().newCDPSession(page);
    await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await page.goto(origin);
    await running(page);
    await page.$eval("#warning", (warning) => warning.click());
    await click(page, ...MENU.load);
    await openFile(page, "my.save", read("my.save"));
    await page.waitForSelector("#warning");
    await picture(page, "full");
    assert.match(await page.textContent("#warning"), /storage is full/);
    assert.deepEqual(await download(page), read("my.save"));

    await session.send("Storage.overrideQuotaForOrigin", { origin });
    await eventually(page, async () => (await storedAs(page, ".save")).length);
});

test("games on one site, even of one title, each have a store, which starts with what release 0.1 kept for that game", async (t) => {
    const rig = new Rig(t, { draws: false });
    rig.pack("Ants", "ants");
    rig.pack("Bees", "bees");
    renameSync(join(rig.folder, "Ants"), join(rig.folder, "first"));
    rig.pack("Ants", "more-ants");
    rig.write("blank.html", '<link rel="icon" href="data:,">');
    const origin = await rig.serveFolder();
    const page = await rig.newPage();
    await page.goto(`${origin}/blank.html`);
    const old = {
        [`${HOME}/.config/myriad/settings.txt`]: "MYRIAD_SETTINGS 1\nvolume 35\n",
        [`${HOME}/.local/share/myriad/Ants/saves/quick.save`]: "of the ants",
        [`${HOME}/.local/share/myriad/Bees/saves/quick.save`]: "of the bees",
    };
    const fill = (old) =>
        new Promise((resolve) => {
            const opening = indexedDB.open("myriad", 1);
            opening.onupgradeneeded = () => {
                const files = opening.result.createObjectStore("files", { keyPath: "path" });
                for (const [path, text] of Object.entries(old))
                    files.put({ path, bytes: new TextEncoder().encode(text), changedMs: Date.now() });
            };
            opening.onsuccess = () => resolve();
        });
    await page.evaluate(fill, old);

    const known = new Set(["myriad"]);
    for (const game of ["ants", "bees", "more-ants"]) {
        await page.goto(`${origin}/${game}/index.html`);
        await running(page);
        const names = await page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name));
        const own = names.find((name) => !known.has(name));
        assert.ok(own, `${game} has no store of its own`);
        known.add(own);
        assert.deepEqual((await storedAs(page, ".save", own)).map(({ text }) => text), [`of the ${game.slice(-4)}`]);
        assert.match((await storedAs(page, ".txt", own))[0].text, /volume 35/);
    }
    assert.deepEqual(rig.errors, []);
});
