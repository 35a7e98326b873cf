// The main paths through the game, which are taken in every browser.
import assert from "node:assert/strict";
import { click, eventually, frames, matchOn, MENU, picture, press, reachesTick, running, SIZE, storedFiles } from "./rig.js";

/** Out of each other's sight, so that nothing happens without an order. */
export const FIELD = "MYRIAD_LEVEL 1\nsize 120 40\nspawn 1 tank 20 18 3 3\nspawn 2 trooper 110 20 2 2\n";
export const READY_BUTTON = [768, 498];

/** Waits until the browser has stored it. */
async function storedSave(page) {
    const save = await eventually(page, async () => (await storedFiles(page)).find(({ path }) => path.endsWith(".save")));
    return Buffer.from(save.text, "latin1");
}

/** Starts a skirmish from the menu, saves it, resumes it after a reload as the native program does, and plays its replay. */
export async function playAlone(rig) {
    const page = await rig.open((await rig.serve("duel")).site);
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
}

export async function beginMatch(rig, level, seconds, ...nativeFlags) {
    rig.write("field.level", FIELD);
    const server = await rig.serve(level, "--seconds", seconds);
    const page = await rig.open(server.url);
    await frames(page, 10);
    const native = rig.start("join", server.url, "--headless", ...nativeFlags);
    await click(page, ...READY_BUTTON);
    await reachesTick(page, 1);
    await frames(page);
    return { server, native, page };
}

/** Returns the server's result. */
export async function allAgree({ server, native, page }) {
    const result = await server.result();
    const end = { ticks: result.ticks, checksum: result.checksum };
    const { ticks, checksum, desyncs } = await native.result();
    assert.deepEqual({ ticks, checksum, desyncs }, { ...end, desyncs: 0 });
    await reachesTick(page, end.ticks);
    assert.deepEqual(await matchOn(page), end);
    return result;
}

/** Orders units with the mouse in a networked match, which all must end on one checksum. */
export async function playTogether(rig) {
    const match = await beginMatch(rig, "field.level", "15");
    const { page } = match;
    await page.mouse.move(200, 80);
    await page.mouse.down();
    await frames(page, 1);
    await page.mouse.move(SIZE.width - 200, SIZE.height - 160);
    await frames(page, 1);
    await page.mouse.up();
    await click(page, SIZE.width - 200, 120, "right");
    await picture(page, "ordered");

    const { checksum } = await allAgree(match);
    const unordered = await rig.start("run", "field.level", "--seconds", "15").result();
    assert.notEqual(checksum, unordered.checksum, "the order did not arrive");
    await picture(page, "ended");
    assert.deepEqual(rig.errors, []);
}
