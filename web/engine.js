// Fetching the engine, and handing it bytes.
/** @import {Engine} from "./myriad.js" */

/**
 * The files' contents, in order. Behind compression a server tells the size on the wire, so the share is a guess that
 * never quite gets to 1.
 * @param {string[]} names
 * @param {(share: number) => void} progress
 * @returns {Promise<Uint8Array[]>}
 */
export async function download(names, progress) {
    const USUAL_COMPRESSION = 3;
    const responses = await Promise.all(names.map((name) => fetch(name, { cache: "no-cache" })));
    let expected = 0;
    let received = 0;
    for (const response of responses) {
        if (!response.ok) throw new Error(`${response.url} gave the status ${response.status}.`);
        const shrunk = response.headers.has("Content-Encoding") && response.url.endsWith(".wasm");
        expected += Number(response.headers.get("Content-Length")) * (shrunk ? USUAL_COMPRESSION : 1);
    }
    const count = () =>
        new TransformStream({
            transform(chunk, controller) {
                received += chunk.length;
                progress(received / Math.max(expected, received * 1.02));
                controller.enqueue(chunk);
            },
        });
    const bodies = responses.map((response) => new Response(response.body?.pipeThrough(count())).arrayBuffer());
    return (await Promise.all(bodies)).map((body) => new Uint8Array(body));
}

/**
 * Returns the address of a copy in the engine's memory, which someone must free.
 * @param {Engine} engine
 * @param {Uint8Array} bytes
 * @returns {number}
 */
export function copyToEngine(engine, bytes) {
    const address = engine._malloc(bytes.length + 1);
    engine.HEAPU8.set(bytes, address);
    engine.HEAPU8[address + bytes.length] = 0;
    return address;
}
