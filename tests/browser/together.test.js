// Matches between a page and native programs.
import assert from "node:assert/strict";
import test from "node:test";
import { allAgree, beginMatch, FIELD, playTogether, READY_BUTTON } from "./journeys.js";
import { click, eventually, frames, leaveMatch, matchOn, MENU, picture, press, reachesTick, Rig, running, storedFiles } from "./rig.js";

const MAIN_MENU_BUTTON = [480, 362];
const LINK_FIELD = [350, 312];

test("an order given with the mouse leaves a page and a native client on one checksum", (t) => playTogether(new Rig(t)));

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

test("a page that is not drawn dials again when its connection is lost", async (t) => {
    const rig = new Rig(t, { draws: false });
    const { page } = await beginMatch(rig, "field.level", "3600");
    await page.evaluate(() => {
        window.requestAnimationFrame = () => 0;
        Object.defineProperty(document, "hidden", { value: true });
        const { send } = WebSocket.prototype;
        WebSocket.prototype.send = function () {
            WebSocket.prototype.send = send;
            this.addEventListener("close", () => setTimeout(() => (window.lostAt = myriadMatch().ticks)));
            this.close();
        };
    });
    await page.waitForFunction(() => myriadMatch()?.ticks > window.lostAt + 30, null, { polling: 100 });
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
    const expected = { player: 1, grouped: 9, queued: 0 };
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
