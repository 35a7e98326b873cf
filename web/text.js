// Draws text with the system's fonts, for the characters that the game's fonts lack.

const canvas = document.createElement("canvas");
const context = canvas.getContext("2d", { willReadFrequently: true });
// Only a canvas that is in the document takes its `lang`, which chooses among the forms of Han characters.
canvas.hidden = true;
document.body.append(canvas);

/**
 * Returns the text's advance.
 * @param {string} text
 * @param {string} language
 * @param {number} em
 * @param {Uint8Array | null} into gets the brightness of each pixel; with null, the text is only measured
 * @param {number} width of `into`
 * @param {number} x
 * @param {number} y of the baseline
 * @returns {number}
 */
export function paintText(text, language, em, into, width, x, y) {
    if (!context) return 0;
    canvas.lang = language;
    if (into) Object.assign(canvas, { width, height: into.length / width });
    context.font = `${em}px sans-serif`;
    if (into) {
        context.fillRect(0, 0, width, canvas.height);
        context.fillStyle = "white";
        context.fillText(text, x, y);
        const rgba = context.getImageData(0, 0, width, canvas.height).data;
        // An emoji comes in colours, of which the brightest counts.
        into.forEach((_, i) => (into[i] = Math.max(rgba[4 * i] ?? 0, rgba[4 * i + 1] ?? 0, rgba[4 * i + 2] ?? 0)));
    }
    return context.measureText(text).width;
}
