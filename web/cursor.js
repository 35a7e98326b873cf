// Turns the pixels of a game's own cursor into a picture that CSS can show.

/** @typedef {{url: string, x: number, y: number}} CursorPicture `x` and `y` are its hot spot */

/** @type {Map<number, CursorPicture>} */
const made = new Map();

/**
 * @param {number} id differs for each picture
 * @param {Uint8Array} rgba
 * @param {number} width
 * @param {number} x
 * @param {number} y
 * @returns {CursorPicture}
 */
export function cursorPicture(id, rgba, width, x, y) {
    const known = made.get(id);
    if (known) return known;
    const pixels = new ImageData(new Uint8ClampedArray(rgba), width);
    const canvas = Object.assign(document.createElement("canvas"), { width, height: pixels.height });
    canvas.getContext("2d")?.putImageData(pixels, 0, 0);
    const picture = { url: canvas.toDataURL(), x, y };
    made.set(id, picture);
    return picture;
}
