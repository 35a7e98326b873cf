// Input: gives the engine the canvas's size, the mouse and the keyboard, and applies its requests for the window.
/** @import {Engine} from "./myriad.js" */
/** @import {CursorPicture} from "./cursor.js" */
import { cursorPicture } from "./cursor.js";
import { element } from "./overlay.js";
import { PointerLock } from "./pointer_lock.js";

/** How long after a click Firefox still grants full screen, with a margin. */
const ACTIVATION_MS = 4000;
/** By WheelEvent.deltaMode: pixels, lines or pages. */
const DELTA_IN_A_NOTCH = [100, 3, 1];

/**
 * Keys that are left to the browser: full screen, its tools, reloading, the address, and the Mac's Command key.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isForBrowser(event) {
    const withControl = ["KeyR", "KeyL"].includes(event.code) || (event.shiftKey && event.code === "KeyI");
    return event.metaKey || ["F11", "F12"].includes(event.code) || (event.ctrlKey && withControl);
}

export class Input {
    #engine;
    #canvas = element("game", HTMLCanvasElement);
    /** Unseen, it has the focus while the game takes text, so that dead keys, input methods and pasting work. */
    #typing = element("typing", HTMLInputElement);
    #lock = new PointerLock(this.#canvas, () => this.#engine._browser_hint_queueing());
    /** @type {CursorPicture | null} */
    #ownCursor = null;
    #takesText = false;
    #fullScreen = false;
    #owesFullScreen = false;
    /** It stands in for `navigator.userActivation`, which Firefox lacks before 120. */
    #activeUntil = 0;

    /** @param {Engine} engine */
    constructor(engine) {
        this.#engine = engine;
        this.#listenToMouse();
        this.#listenToKeys();
        document.addEventListener("fullscreenchange", () => {
            if (this.#fullScreen && !document.fullscreenElement) engine._page_leave_full_screen();
        });
        this.#canvas.focus();
    }

    /**
     * Before each frame.
     * @param {boolean} seen
     */
    measure(seen) {
        const canvas = this.#canvas;
        const width = Math.round(canvas.clientWidth * devicePixelRatio);
        const height = Math.round(canvas.clientHeight * devicePixelRatio);
        if (seen && (canvas.width !== width || canvas.height !== height)) Object.assign(canvas, { width, height });
        this.#engine._page_resize(seen ? width : 0, seen ? height : 0, devicePixelRatio);
    }

    /**
     * The game's own cursor, for the next `grant`.
     * @param {number} id 0 for none
     * @param {Uint8Array} rgba
     * @param {number} width
     * @param {number} x
     * @param {number} y
     */
    useCursor(id, rgba, width, x, y) {
        this.#ownCursor = id ? cursorPicture(id, rgba, width, x, y) : null;
    }

    /**
     * @param {boolean} fullScreen
     * @param {boolean} takesText
     * @param {string} cursor
     * @param {string} copied
     * @param {boolean} paste
     */
    grant(fullScreen, takesText, cursor, copied, paste) {
        const own = this.#ownCursor;
        this.#canvas.style.cursor = own ? `url("${own.url}") ${own.x} ${own.y}, ${cursor}` : cursor;
        this.#lock.update(!takesText && !!this.#engine._browser_takes_orders(), cursor, own);
        if (fullScreen !== this.#fullScreen) this.#owesFullScreen = this.#fullScreen = fullScreen;
        if (this.#owesFullScreen && (navigator.userActivation?.isActive ?? performance.now() < this.#activeUntil)) {
            this.#owesFullScreen = false;
            document.documentElement.requestFullscreen().catch(console.warn);
        } else if (!fullScreen && document.fullscreenElement === document.documentElement) {
            document.exitFullscreen().catch(console.warn);
        }
        // A page from plain http has no navigator.clipboard, though Ctrl+V still pastes.
        if (paste) navigator.clipboard?.readText().then((text) => this.#type(text), console.warn);
        if (copied) {
            this.#typing.value = copied;
            this.#typing.select();
            document.execCommand("copy");
            this.#typing.value = "";
        }
        const changed = takesText !== this.#takesText || copied !== "";
        this.#takesText = takesText;
        if (changed && this.#canvas.parentElement?.contains(document.activeElement)) this.#focus();
    }

    #focus() {
        (this.#takesText ? this.#typing : this.#canvas).focus({ preventScroll: true });
    }

    /** @param {string} text */
    #type(text) {
        this.#engine.ccall("page_type", null, ["string"], [text.slice(0, 8192)]);
    }

    /**
     * Alt is a second Shift, with which no browser opens its menu. On a digit it has a meaning of its own.
     * @param {MouseEvent | KeyboardEvent} event
     */
    #setModifiers(event) {
        const onDigit = event instanceof KeyboardEvent && event.code.startsWith("Digit");
        const shift = event.shiftKey || (event.altKey && !this.#takesText && !onDigit);
        this.#engine._page_set_modifiers(shift, event.ctrlKey, event.altKey);
    }

    /** @param {MouseEvent} event */
    #point(event) {
        this.#setModifiers(event);
        const { x, y } = this.#lock.follow(event);
        this.#engine._page_move_pointer(x * devicePixelRatio, y * devicePixelRatio);
    }

    #listenToMouse() {
        const canvas = this.#canvas;
        // So that a drag goes on past the canvas's edge. A locked pointer cannot be captured.
        canvas.onpointerdown = (event) => {
            if (!this.#lock.isLocked) canvas.setPointerCapture(event.pointerId);
        };
        canvas.onmousemove = (event) => this.#point(event);
        canvas.onmouseleave = () => this.#engine._page_lose_pointer();
        canvas.onmousedown = canvas.onmouseup = (event) => {
            event.preventDefault();
            if (event.type === "mousedown") this.#focus();
            this.#activeUntil = performance.now() + ACTIVATION_MS;
            this.#point(event);
            this.#engine._page_change_button(event.button, event.type === "mousedown", event.detail >= 2);
        };
        /** @param {WheelEvent} event */
        const turn = (event) => {
            event.preventDefault();
            this.#point(event);
            this.#engine._page_turn_wheel(-event.deltaY / DELTA_IN_A_NOTCH[event.deltaMode]);
        };
        canvas.addEventListener("wheel", turn, { passive: false });
    }

    /**
     * @param {string} code
     * @param {string} printed
     */
    #label(code, printed) {
        const capital = printed.toUpperCase();
        if (printed.length !== 1) return;
        this.#engine.ccall("page_label_key", null, ["string", "string"], [code, capital.length === 1 ? capital : printed]);
    }

    /** @param {KeyboardEvent} event */
    #changeKey(event) {
        const down = event.type === "keydown";
        const modified = event.shiftKey || event.ctrlKey || event.altKey || event.getModifierState("AltGraph");
        this.#setModifiers(event);
        if (down && (isForBrowser(event) || event.isComposing)) return;
        if (!modified) this.#label(event.code, event.key);
        // Whoever has moved Escape to another key expects to find it there.
        const code = event.key === "Escape" ? "Escape" : event.code;
        const types = ["string", "boolean", "boolean"];
        const known = this.#engine.ccall("page_change_key", "boolean", types, [code, down, event.repeat]);
        const makesText = [...event.key].length === 1 || ["Dead", "Process", "Insert"].includes(event.key);
        if ((known || event.key === "Alt") && !(this.#takesText && makesText)) event.preventDefault();
    }

    #listenToKeys() {
        const typing = this.#typing;
        for (const holder of [this.#canvas, typing]) {
            holder.onkeydown = holder.onkeyup = (event) => this.#changeKey(event);
            holder.onblur = (event) => {
                if (event.relatedTarget !== typing && event.relatedTarget !== this.#canvas) this.#engine._page_lose_focus();
            };
        }
        /** @param {Event} event */
        const takeText = (event) => {
            if (event instanceof InputEvent && event.isComposing) return;
            this.#type(typing.value);
            typing.value = "";
        };
        typing.addEventListener("input", takeText);
        typing.addEventListener("compositionend", takeText);
        // Few pages are told the layout. The others learn each key as it is pressed.
        /** @type {Navigator & {keyboard?: {getLayoutMap(): Promise<Map<string, string>>}}} */
        const { keyboard } = navigator;
        keyboard?.getLayoutMap().then(
            (layout) => layout.forEach((printed, code) => this.#label(code, printed)),
            () => {},
        );
    }
}
