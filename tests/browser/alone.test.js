// What a page does with no other player.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { click, frames, matchOn, picture, press, reachesTick, Rig, running } from "./rig.js";

const MISSIONS_BUTTON = [168, 257];
const FIRST_CHALLENGE = [250, 190];
const LOAD_BUTTON = [105, 388];
const REPLAYS_BUTTON = [230, 388];

async function openMenu(rig) {
    return rig.open((await rig.serve("duel")).site);
}

/** Waits until the browser has stored it. */
async function storedSave(page) {
    const read = () =>
        new Promise((resolve) => {
            const opening = indexedDB.open("myriad");
            opening.onsuccess = () => {
                const all = opening.result.transaction("files").objectStore("files").getAll();
                all.onsuccess = () => resolve([...(all.result.find(({ path }) => path.endsWith(".save"))?.bytes ?? [])]);
            };
        });
    for (let tries = 0; tries < 100; tries++) {
        const bytes = await page.evaluate(read);
        if (bytes.length) return Buffer.from(bytes);
        await frames(page);
    }
    assert.fail("no save was stored");
}

test("a saved skirmish resumes after a reload as it does natively, and its replay plays", async (t) => {
    const rig = new Rig(t);
    const page = await openMenu(rig);
    await press(page, "Enter");
    await picture(page, "skirmish");
    await press(page, "Enter");
    await reachesTick(page, 90);
    await press(page, "F4", "F5");
    const saved = await matchOn(page);
    rig.write("page.save", await storedSave(page));

    await page.reload();
    await running(page);
    await click(page, ...LOAD_BUTTON);
    await picture(page, "load");
    await press(page, "Enter");
    await reachesTick(page, saved.ticks + 30);
    await press(page, "F4");
    const later = await matchOn(page);
    const seconds = ((later.ticks - saved.ticks) / 30).toFixed(3);
    const { ticks, checksum } = await rig.start("run", "page.save", "--seconds", seconds).result();
    assert.deepEqual({ ticks, checksum }, later);

    await page.reload();
    await running(page);
    await click(page, ...REPLAYS_BUTTON);
    await picture(page, "replays");
    await press(page, "Enter");
    await reachesTick(page, 30);
    await picture(page, "replay");
    assert.deepEqual(rig.errors, []);
});

test("a challenge tells a faulty bot's line, and passes a good one", async (t) => {
    const rig = new Rig(t);
    const page = await openMenu(rig);
    await click(page, ...MISSIONS_BUTTON);
    await click(page, ...FIRST_CHALLENGE);
    await press(page, "Enter");
    await picture(page, "challenge");
    await page.fill("#challenge-source", "function on_think()\n  order.move(\nend");
    await page.click("#challenge-run");
    assert.match(await page.textContent("#challenge-verdict[data-state=failed]"), /my\.lua:3/);

    const solution = readFileSync("game/scripts/challenges/1-errand-solution.lua", "utf8");
    await page.fill("#challenge-source", `${solution}\nfunction on_start() print("<b>off</b>") end`);
    await press(page, "Control+Enter");
    await page.waitForSelector("#challenge-verdict[data-state=passed]");
    await frames(page);
    await picture(page, "challenge-passed");
    assert.match(await page.textContent("#challenge-log"), /<b>off<\/b>/);
    assert.deepEqual(rig.errors, []);
});
