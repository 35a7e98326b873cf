// What a page does with no other player.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { playAlone } from "./journeys.js";
import { click, eventually, frames, leaveMatch, MENU, picture, press, Rig } from "./rig.js";

const MAIN_MENU_BUTTON = [288, 353];
const FIRST_CHALLENGE = [250, 190];

test("a saved skirmish resumes after a reload as it does natively, and its replay plays", (t) => playAlone(new Rig(t)));

test("a challenge tells a faulty bot's line, passes a good one, runs the newest text again, and closes when left", async (t) => {
    const rig = new Rig(t, { draws: false });
    const page = await rig.open((await rig.serve("duel")).site);
    await click(page, ...MENU.missions);
    await click(page, ...FIRST_CHALLENGE);
    await press(page, "Enter");
    await picture(page, "challenge");
    await page.fill("#challenge-source", "function on_think()\n  order.move(\nend");
    await page.click("#challenge-run");
    assert.match(await page.textContent("#challenge-verdict[data-state=failed]"), /my\.lua:3/);

    await page.fill("#challenge-source", "function on_think()\n  error('at once')\nend");
    await page.click("#challenge-run");
    await eventually(page, async () => /my\.lua:2.*at once/.test(await page.textContent("#challenge-verdict")));
    await page.click("#challenge-reference");
    await page.fill("#challenge-search", "units.nearest");
    assert.equal(await page.textContent("#challenge-functions dt"), "units.nearest(from, filter?)");
    await picture(page, "challenge-reference");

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
