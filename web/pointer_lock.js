// Keeps Firefox's menu from opening on Shift + right-click, which queues an order. Firefox does not let a page cancel
// that menu, but opens none while the pointer is locked. So Shift locks it, and the page then moves and draws it.
/** @import {CursorPicture} from "./cursor.js" */
import { element } from "./overlay.js";

const FORCES_MENU = navigator.userAgent.includes("Firefox/");
/** Windows sends `contextmenu` just after the button's release. */
const MENU_EVENT_DUE_MS = 200;

export class PointerLock {
    #canvas;
    #picture = element("pointer", HTMLElement);
    #ownPicture = this.#picture.appendChild(new Image());
    /** In CSS pixels from the canvas's corner. */
    #place = { x: 0, y: 0 };
    #allowed = false;
    /** A lock is refused unless the player has lately clicked or typed, so each press asks again, until Escape. */
    #wanted = false;
    #menuUncancelled = false;

    /**
     * @param {HTMLCanvasElement} canvas
     * @param {() => void} menuOpened is called if the browser has opened its menu all the same
     */
    constructor(canvas, menuOpened) {
        this.#canvas = canvas;
        canvas.addEventListener("keydown", (event) => {
            if (event.key !== "Shift" || event.repeat || !this.#allowed) return;
            this.#wanted = FORCES_MENU;
            this.#request();
        });
        canvas.addEventListener("mousedown", (event) => {
            this.#menuUncancelled = event.button === 2 && event.shiftKey && this.#allowed && !this.isLocked;
            if (!this.#menuUncancelled) this.#request();
        });
        canvas.addEventListener("contextmenu", (event) => {
            event.preventDefault();
            this.#menuUncancelled = false;
        });
        canvas.addEventListener("mouseup", () => {
            if (this.#menuUncancelled) setTimeout(() => this.#menuUncancelled && menuOpened(), MENU_EVENT_DUE_MS);
        });
        document.addEventListener("pointerlockchange", () => {
            this.#picture.hidden = !this.isLocked;
            if (!this.isLocked && this.#allowed) this.#wanted = false;
        });
    }

    /** @returns {boolean} */
    get isLocked() {
        return document.pointerLockElement === this.#canvas;
    }

    /**
     * After each frame.
     * @param {boolean} allowed whether clicks give orders
     * @param {string} cursor as in CSS
     * @param {CursorPicture | null} own the game's picture in its place
     */
    update(allowed, cursor, own) {
        this.#allowed = allowed;
        const name = own ? "own" : cursor;
        if (this.#picture.className !== name) this.#picture.className = name;
        if (own && this.#ownPicture.src !== own.url) {
            this.#ownPicture.src = own.url;
            this.#ownPicture.style.translate = `${-own.x}px ${-own.y}px`;
        }
        if (!allowed && this.isLocked) document.exitPointerLock();
    }

    /**
     * Returns where the pointer is after the event, in CSS pixels from the canvas's corner.
     * @param {MouseEvent} event
     * @returns {{x: number, y: number}}
     */
    follow(event) {
        const box = this.#canvas.getBoundingClientRect();
        if (!this.isLocked) {
            this.#place = { x: event.clientX - box.x, y: event.clientY - box.y };
        } else if (event.type === "mousemove") {
            this.#place = {
                x: Math.max(0, Math.min(this.#place.x + event.movementX, box.width - 1)),
                y: Math.max(0, Math.min(this.#place.y + event.movementY, box.height - 1)),
            };
        }
        this.#picture.style.translate = `${this.#place.x}px ${this.#place.y}px`;
        return this.#place;
    }

    #request() {
        // Older browsers return no promise.
        if (this.#wanted && this.#allowed && !this.isLocked) this.#canvas.requestPointerLock()?.catch(() => {});
    }
}
