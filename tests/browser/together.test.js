// Matches between a page and native programs.
import assert from "node:assert/strict";
import test from "node:test";
import { click, eventually, frames, leaveMatch, matchOn, MENU, picture, press, reachesTick, Rig, running, SIZE, storedFiles } from "./rig.js";

/** Out of each other's sight, so that nothing happens without an order. */
const FIELD = "MYRIAD_LEVEL 1\nsize 120 40\nspawn 1 tank 20 18 3 3\nspawn 2 trooper 110 20 2 2\n";
const READY_BUTTON = [768, 498];
const MAIN_MENU_BUTTON = [480, 362];
const LINK_FIELD = [350, 312];

async function beginMatch(rig, level, seconds, ...nativeFlags) {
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
async function allAgree({ server, native, page }) {
    const result = await server.result();
    const end = { ticks: result.ticks, checksum: result.checksum };
    const { ticks, checksum, desyncs } = await native.result();
    assert.deepEqual({ ticks, checksum, desyncs }, { ...end, desyncs: 0 });
    await reachesTick(page, end.ticks);
    assert.deepEqual(await matchOn(page), end);
    return result;
}

test("an order given with the mouse leaves a page and a native client on one checksum", async (t) => {
    const rig = new Rig(t);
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
});

test("a reloaded page gets its seat back, and one that is not drawn keeps up", async (t) => {
    const rig = new Rig(t);
    const match = await beginMatch(rig, "duel", "20", "--players", "ai:hard");
    const { page } = match;
    await picture(page, "duel");
    await page.reload();
    await running(page);
    await reachesTick(page, 1);
    // Headless Chromium hides no tab, so its frames are withheld by hand.
    await page.evaluate(() => (window.requestAnimationFrame = () => 0));
    await allAgree(match);
    assert.deepEqual(rig.errors, []);
});

async function playerOn(page) {
    await reachesTick(page, 1);
    await frames(page);
    return page.evaluate(() => myriadPlayer());
}

test("the link brings back a seat and its groups after the main menu, two quick reloads and a crash", async (t) => {
    const rig = new Rig(t, { draws: false });
    const { server, page } = await beginMatch(rig, "field.level", "3600");
    await press(page, "F2", "Control+4");
    const expected = { player: 1, grouped: 9 };
    assert.deepEqual(await playerOn(page), expected);

    await leaveMatch(page, MAIN_MENU_BUTTON);
    await page.goto(server.url);
    await running(page);
    assert.deepEqual(await playerOn(page), expected);

    await page.reload({ waitUntil: "domcontentloaded" });
    await page.reload();
    await running(page);
    assert.deepEqual(await playerOn(page), expected);

    const session = await page.context().newCDPSession(page);
    session.send("Page.crash").catch(() => {});
    await page.waitForEvent("crash");
    assert.deepEqual(await playerOn(await rig.open(server.url)), expected);
    assert.deepEqual(rig.errors, []);
});

test("two tabs take two seats, and one that joined through the menu has its own after a reload", async (t) => {
    const rig = new Rig(t, { draws: false });
    rig.write("field.level", FIELD);
    const server = await rig.serve("field.level");
    const seated = (page, count) =>
        eventually(page, async () => (await storedFiles(page)).filter(({ path }) => path.endsWith(".seat")).length === count);
    const first = await rig.open(server.url);
    await seated(first, 1);
    await click(first, ...READY_BUTTON);

    const second = await rig.open(server.site);
    await click(second, ...MENU.multiplayer);
    await click(second, ...LINK_FIELD);
    await second.keyboard.insertText(server.url);
    await frames(second);
    await press(second, "Enter");
    await seated(second, 2);
    await frames(second, 10);
    await click(second, ...READY_BUTTON);
    await reachesTick(second, 1);
    await second.reload();
    await running(second);
    assert.equal((await playerOn(second)).player, 2);
    const { ticks } = await matchOn(second);
    await reachesTick(first, ticks + 1);
    assert.equal((await playerOn(first)).player, 1);
    assert.deepEqual(rig.errors, []);
});
