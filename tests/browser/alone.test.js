// What a page does with no other player.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { click, eventually, frames, leaveMatch, matchOn, MENU, picture, press, reachesTick, Rig, running, storedFiles } from "./rig.js";

const MAIN_MENU_BUTTON = [288, 353];
const FIRST_CHALLENGE = [250, 190];

async function openMenu(rig) {
    return rig.open((await rig.serve("duel")).site);
}

/** Waits until the browser has stored it. */
async function storedSave(page) {
    const save = await eventually(page, async () => (await storedFiles(page)).find(({ path }) => path.endsWith(".save")));
    return Buffer.from(save.text, "latin1");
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
    await click(page, ...MENU.load);
    await picture(page, "load");
    await press(page, "Enter");
    await reachesTick(page, saved.ticks);
    // It was saved in a pause, and so opens in one.
    await press(page, "F4");
    await reachesTick(page, saved.ticks + 30);
    await press(page, "F4");
    const later = await matchOn(page);
    const seconds = ((later.ticks - saved.ticks) / 30).toFixed(3);
    const { ticks, checksum } = await rig.start("run", "page.save", "--seconds", seconds).result();
    assert.deepEqual({ ticks, checksum }, later);

    await page.reload();
    await running(page);
    await click(page, ...MENU.replays);
    await picture(page, "replays");
    await press(page, "Enter");
    await reachesTick(page, 30);
    await picture(page, "replay");
    assert.deepEqual(rig.errors, []);
});

test("a challenge tells a faulty bot's line, passes a good one, runs the newest text again, and closes when left", async (t) => {
    const rig = new Rig(t, { draws: false });
    const page = await openMenu(rig);
    await click(page, ...MENU.missions);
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

    // The results take Enter as Play again once the banner has gone.
    await page.fill("#challenge-source", `${solution}\nfunction on_start() print("second draft") end`);
    await page.focus("#game");
    await eventually(page, async () => {
        await press(page, "Enter");
        return (await page.textContent("#challenge-log")).includes("second draft");
    });

    await leaveMatch(page, MAIN_MENU_BUTTON);
    assert.ok(await page.isHidden("#challenge"));
    assert.deepEqual(rig.errors, []);
});
