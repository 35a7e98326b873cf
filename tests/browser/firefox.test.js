// The main paths in Firefox, and what only Firefox needs.
import assert from "node:assert/strict";
import test from "node:test";
import { FirefoxRig } from "./firefox.js";
import { beginMatch, playAlone, playTogether } from "./journeys.js";
import { click, eventually, frames, picture, press } from "./rig.js";

const TANKS = 9;
const FAR_CORNER_ON_MINIMAP = [135, 447];

test("in Firefox a saved skirmish resumes after a reload as it does natively", (t) => playAlone(new FirefoxRig(t)));

test("in Firefox an order leaves the page and a native client on one checksum", (t) => playTogether(new FirefoxRig(t)));

test("in Firefox Alt and Shift queue orders with no menu, and a menu that does open brings a hint", async (t) => {
    const rig = new FirefoxRig(t, { draws: false });
    const { page } = await beginMatch(rig, "field.level", "3600");
    const windows = page.windowCount();
    const queues = (orders) => page.waitForFunction((count) => myriadPlayer().queued === count, orders * TANKS);
    const locks = (wanted) => page.waitForFunction((wanted) => !!document.pointerLockElement === wanted, wanted);
    // Orders are queued behind a march across the whole map.
    await press(page, "F2");
    await click(page, ...FAR_CORNER_ON_MINIMAP, "right");

    await page.keyboard.down("alt");
    await click(page, 700, 150, "right");
    await page.keyboard.up("alt");
    await queues(1);
    assert.equal(page.windowCount(), windows);

    await page.keyboard.down("shift");
    await locks(true);
    for (const orders of [2, 3]) {
        await page.mouse.moveBy(-200, 60);
        await page.mouse.clickHere("right");
        await queues(orders);
    }
    await picture(page, "queued");
    await page.keyboard.up("shift");
    assert.equal(page.windowCount(), windows);
    assert.equal(await page.evaluate(() => document.querySelector("#pointer:not([hidden])").style.translate), "300px 270px");

    // The game's menu frees the pointer, and the next click on the battle takes it back. Escape frees it for good.
    await press(page, "F10");
    await locks(false);
    await press(page, "Escape");
    await page.mouse.clickHere("left");
    await locks(true);
    page.xdotool("key", "Escape");
    await locks(false);
    await click(page, 500, 100);
    assert.ok(await page.evaluate(() => !document.pointerLockElement));

    const hinted = () => rig.messages.some((text) => text.includes("Alt + right-click"));
    assert.ok(!hinted());
    await page.waitForFunction(() => !navigator.userActivation.isActive);
    await page.keyboard.down("shift");
    await page.mouse.clickHere("right");
    await eventually(page, () => hinted() && page.windowCount() > windows);
    await frames(page);
    await picture(page, "hint");
    assert.deepEqual(rig.errors, []);
});
