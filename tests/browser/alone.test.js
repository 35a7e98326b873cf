// What a page does with no other player.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { click, frames, matchOn, picture, press, reachesTick, Rig, running } from "./rig.js";

const MISSIONS_BUTTON = [168, 257];
const LOAD_BUTTON = [105, 388];
const REPLAYS_BUTTON = [230, 388];

async function openMenu(rig) {
    return rig.open((await rig.serve("duel")).site);
}

function isStored(page, ending) {
    return page.waitForFunction(
        (suffix) =>
            new Promise((resolve) => {
                const opening = indexedDB.open("myriad");
                opening.onsuccess = () => {
                    const keys = opening.result.transaction("files").objectStore("files").getAllKeys();
                    keys.onsuccess = () => resolve(keys.result.some((path) => path.endsWith(suffix)));
                };
            }),
        ending,
    );
}

test("a saved skirmish resumes after a reload, and its replay plays", async (t) => {
    const rig = new Rig(t);
    const page = await openMenu(rig);
    await press(page, "Enter");
    await picture(page, "skirmish");
    await press(page, "Enter");
    await reachesTick(page, 150);
    await press(page, "Space", "F5");
    await picture(page, "saved");
    console.log(await matchOn(page));
    await isStored(page, ".save");
    await page.reload();
    await running(page);
    await click(page, ...LOAD_BUTTON);
    await picture(page, "load");
    await press(page, "Enter");
    await picture(page, "loaded");
    console.log(await matchOn(page));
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
    await picture(page, "missions");
    await click(page, 250, 165);
    await press(page, "Enter");
    await picture(page, "challenge");
    await page.fill("#challenge-source", "function on_think()\n  order.move(\nend");
    await page.click("#challenge-run");
    assert.match(await page.textContent("#challenge-verdict[data-state=failed]"), /my\.lua:3/);

    const solution = readFileSync("game/scripts/challenges/1-errand-solution.lua", "utf8");
    await page.fill("#challenge-source", `${solution}\nfunction on_start() print("<b>off</b>") end`);
    await press(page, "Control+Enter");
    await reachesTick(page, 60);
    await picture(page, "challenge-running");
    await page.waitForSelector("#challenge-verdict[data-state=passed]");
    await frames(page);
    await picture(page, "challenge-passed");
    assert.match(await page.textContent("#challenge-log"), /<b>off<\/b>/);
    assert.deepEqual(rig.errors, []);
});
