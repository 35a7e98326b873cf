// Audio output: queues the mixer's sound a little ahead.
// An AudioWorklet would need https, which a friend's server lacks.
/** @import {Engine} from "./myriad.js" */

const SHORTEST_LEAD_SECONDS = 0.06;
const LONGEST_LEAD_SECONDS = 0.3;

export class Speaker {
    #engine;
    /** @type {AudioContext | undefined} */
    #context;
    #frames = 0;
    #queuedFrames = 0;
    #fedAt = 0;
    #lead = SHORTEST_LEAD_SECONDS;

    /** @param {Engine} engine */
    constructor(engine) {
        this.#engine = engine;
    }

    /**
     * @param {number} sampleRate
     * @param {number} frames in each piece that the engine mixes
     */
    open(sampleRate, frames) {
        this.#frames = frames;
        // A browser allows sound only once the player has done something, and Safari stops it again when the page is left.
        const wake = () => {
            this.#context ??= new AudioContext({ sampleRate });
            if (this.#context.state !== "running") this.#context.resume().catch(console.warn);
        };
        for (const gesture of ["mousedown", "keydown"]) addEventListener(gesture, wake);
    }

    /** Call after each frame. The slower frames come, the more sound is queued. */
    feed() {
        const context = this.#context;
        if (!context) return;
        const now = context.currentTime;
        const wanted = Math.max(SHORTEST_LEAD_SECONDS, 2 * (now - this.#fedAt), 0.99 * this.#lead);
        this.#lead = Math.min(wanted, LONGEST_LEAD_SECONDS);
        this.#fedAt = now;
        const rate = context.sampleRate;
        this.#queuedFrames = Math.max(this.#queuedFrames, Math.ceil(now * rate));
        for (; this.#queuedFrames < (now + this.#lead) * rate; this.#queuedFrames += this.#frames) {
            const source = new AudioBufferSourceNode(context, { buffer: this.#mix(context) });
            source.connect(context.destination);
            source.start(this.#queuedFrames / rate);
        }
    }

    /**
     * @param {AudioContext} context
     * @returns {AudioBuffer}
     */
    #mix(context) {
        const buffer = context.createBuffer(2, this.#frames, context.sampleRate);
        const start = this.#engine._page_mix_sound() / Float32Array.BYTES_PER_ELEMENT;
        const stereo = this.#engine.HEAPF32.subarray(start);
        for (const side of [0, 1]) {
            const samples = buffer.getChannelData(side);
            for (let frame = 0; frame < samples.length; frame++) samples[frame] = stereo[2 * frame + side];
        }
        return buffer;
    }
}
