// A Firefox window on an X display of its own. Its mouse and keys are the display's, since input from WebDriver never
// reaches the browser's own menus. Playwright drives only a patched Firefox, so Puppeteer reads the page.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import puppeteer from "puppeteer-core";
import { eventually, PATIENCE_MS, Rig, SIZE, skipDrawing } from "./rig.js";

/** With no name looked up, only the tests' own servers can be reached. */
const OFFLINE = {
    "network.dns.disabled": true,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "app.normandy.enabled": false,
    "browser.region.network.url": "",
    "browser.topsites.contile.enabled": false,
    "dom.push.connection.enabled": false,
    "extensions.systemAddon.update.enabled": false,
    "media.gmp-manager.updateEnabled": false,
};
const SCREEN = `${SIZE.width}x${SIZE.height + 120}x24`;
const X_BUTTONS = { left: 1, right: 3 };
const X_KEYS = { Enter: "Return" };

/** As much of Playwright's Page as the journeys use. */
class FirefoxPage {
    picturePrefix = "firefox-";
    #page;
    #env;
    #pointer = { x: -1, y: -1 };

    constructor(page, env) {
        this.#page = page;
        this.#env = env;
    }

    evaluate = (...values) => this.#page.evaluate(...values);
    waitForFunction = (test, value) => this.#page.waitForFunction(test, { polling: 100 }, value);
    screenshot = (options) => this.#page.screenshot(options);
    reload = () => this.#page.reload();
    goto = (url) => this.#page.goto(url);

    mouse = {
        move: async (x, y) => {
            if (x === this.#pointer.x && y === this.#pointer.y) return;
            const [left, top] = await this.evaluate(() => [window.mozInnerScreenX, window.mozInnerScreenY]);
            await this.#send("mousemove", "mousemove", left + x, top + y);
            this.#pointer = { x, y };
        },
        /** The only way for a locked pointer. */
        moveBy: (x, y) => this.#send("mousemove", "mousemove_relative", "--", x, y),
        down: (button = "left") => this.#send("mousedown", "mousedown", X_BUTTONS[button]),
        up: (button = "left") => this.#send("mouseup", "mouseup", X_BUTTONS[button]),
        clickHere: (button) => this.#send("mouseup", "click", X_BUTTONS[button]),
        click: async (x, y, { button }) => {
            await this.mouse.move(x, y);
            await this.mouse.clickHere(button);
        },
    };

    keyboard = {
        press: (key) => this.#send("keyup", "key", X_KEYS[key] ?? key),
        down: (key) => this.#send("keydown", "keydown", key),
        up: (key) => this.#send("keyup", "keyup", key),
    };

    xdotool(...words) {
        return execFileSync("xdotool", words.map(String), { env: this.#env }).toString().trim();
    }

    /** Each menu or prompt of the browser's is one more. */
    windowCount() {
        return this.xdotool("search", "--onlyvisible", "--maxdepth", 1, "--name", "").split("\n").length;
    }

    /** Gives the page the size that the tests' places are for, whatever the toolbars take. */
    async fit() {
        const toolbars = await this.evaluate(() => outerHeight - innerHeight);
        this.xdotool("search", "--onlyvisible", "--class", "firefox", "windowsize", SIZE.width, SIZE.height + toolbars, "windowfocus");
        await eventually(this, () => this.evaluate((height) => innerHeight === height, SIZE.height));
    }

    /** Runs xdotool, and waits until the page has had that event. */
    async #send(type, ...words) {
        await this.evaluate((type) => {
            window.arrived = false;
            addEventListener(type, () => (window.arrived = true), { once: true, capture: true });
        }, type);
        this.xdotool(...words);
        await this.waitForFunction(() => window.arrived);
    }
}

/** It has one page. */
export class FirefoxRig extends Rig {
    async newPage() {
        const display = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", SCREEN], {
            stdio: ["ignore", "pipe", "ignore"],
        });
        const started = Promise.race([once(display.stdout, "data"), once(display, "exit").then(() => [])]);
        let browser = null;
        this.test.after(async () => {
            await browser?.close();
            display.kill();
        });
        const [number] = await started;
        assert.ok(number, "Xvfb did not start");
        const env = { ...process.env, DISPLAY: `:${String(number).trim()}`, MOZ_ENABLE_WAYLAND: "0" };
        browser = await puppeteer.launch({
            browser: "firefox",
            executablePath: process.env.FIREFOX ?? execFileSync("which", ["firefox-esr"]).toString().trim(),
            headless: false,
            defaultViewport: null,
            timeout: PATIENCE_MS,
            env,
            args: [`--width=${SIZE.width}`, `--height=${SIZE.height}`],
            extraPrefsFirefox: { ...OFFLINE, "focusmanager.testmode": false },
        });
        const [page] = await browser.pages();
        page.setDefaultTimeout(PATIENCE_MS);
        this.listen(page);
        if (!this.draws) await page.evaluateOnNewDocument(skipDrawing);
        const fitted = new FirefoxPage(page, env);
        await fitted.fit();
        // The address bar has the keyboard until the page is clicked.
        await fitted.mouse.click(SIZE.width / 2, SIZE.height / 2, { button: "left" });
        return fitted;
    }
}
