// A campaign's progress, and the Full screen switch, in a packed game's page.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { click, eventually, MYRIAD, press, Rig, running, storedFiles } from "./rig.js";

const DATABASE = "myriad/Saga";
const FULL_SCREEN_SWITCH = [680, 283];

async function openSaga(rig) {
    for (const folder of ["campaigns", "levels", "rules"]) mkdirSync(join(rig.folder, "saga", folder), { recursive: true });
    rig.write("saga/myriad.game", "MYRIAD_GAME 1\nbase none\nmenu campaigns\nmenu settings\n");
    rig.write("saga/rules/all.ini", "[game]\ntitle = Saga\n[unit hero]\nhealth = 1\nmodel = none\n");
    rig.write("saga/campaigns/saga.campaign", "MYRIAD_CAMPAIGN 1\nmission one\nmission two\n");
    for (const name of ["one", "two"]) rig.write(`saga/levels/${name}.level`, "MYRIAD_LEVEL 1\nsize 16 16\nspawn 1 hero 4 4\nscript win.lua\n");
    rig.write("saga/levels/win.lua", "function on_start() profile.wins = (profile.wins or 0) + 1 mission.win() end");
    execFileSync(MYRIAD, ["pack", "saga", "--web", "-o", "site"], { cwd: rig.folder, stdio: "ignore" });
    return rig.open(`${await rig.serveFolder()}/site/index.html`);
}

function storedText(page, ending, part = "") {
    const isSought = ({ path, text }) => path.endsWith(ending) && text.includes(part);
    return eventually(page, async () => (await storedFiles(page, DATABASE)).find(isSought)?.text);
}

test("a campaign goes on after a reload, with its profile", async (t) => {
    const rig = new Rig(t, { draws: false });
    const page = await openSaga(rig);
    await press(page, "Enter", "Enter", "Enter");
    assert.match(await storedText(page, "/saga/one.profile"), /wins = 1\n/);
    await page.reload();
    await running(page);
    await press(page, "Enter", "Enter", "Enter");
    assert.match(await storedText(page, "/saga/two.profile"), /wins = 2\n/);
    assert.deepEqual(rig.errors, []);
});

test("the Full screen setting goes off when the browser leaves full screen", async (t) => {
    const rig = new Rig(t, { draws: false });
    const page = await openSaga(rig);
    await press(page, "Tab", "Tab", "Space");
    await click(page, ...FULL_SCREEN_SWITCH);
    await eventually(page, () => page.evaluate(() => !!document.fullscreenElement));
    await page.evaluate(() => document.exitFullscreen());
    await storedText(page, "Saga.txt", "full_screen off");
});
