// Measures and draws the text that the game's own font lacks. The structs are those of common/os/text_engine.h.

const WORDS_PER_GRAPHEME = 4;
// Far more than any font's ascent, so that the top of a grapheme tells its line.
const LINE_EMS = 10;

/**
 * @typedef {object} Run
 * @property {(start?: number, end?: number) => string} slice By byte offsets.
 * @property {number} pixels
 * @property {string} font
 * @property {"ltr" | "rtl"} direction
 */

/**
 * @param {Runtime} runtime
 * @param {number} address Of a TextRun.
 * @returns {Run}
 */
function readRun(runtime, address) {
    const [text, length, pixels] = runtime.HEAP32.subarray(address / 4);
    const [bold, rightToLeft] = runtime.HEAPU8.subarray(address + 12);
    const bytes = runtime.HEAPU8.slice(text, text + length);
    const decoder = new TextDecoder("utf-8", {ignoreBOM: true});
    return {
        slice: (start, end) => decoder.decode(bytes.subarray(start, end)),
        pixels,
        font: `${bold ? "bold " : ""}${pixels}px sans-serif`,
        direction: rightToLeft ? "rtl" : "ltr",
    };
}

/**
 * A canvas tells neither where a caret stands nor where a line may break, so a hidden element is asked.
 * @param {Run} run
 * @param {number[]} starts Of the graphemes and of the end, in UTF-16 units.
 * @returns {{carets: number[], beginsLine: boolean[]}} The carets are shares of the width.
 */
function layOut(run, starts) {
    const element = document.body.appendChild(document.createElement("div"));
    const node = element.appendChild(new Text(run.slice()));
    const boxOf = (/** @type {number} */ start, /** @type {number} */ end) => {
        const range = new Range();
        range.setStart(node, start);
        range.setEnd(node, end);
        return Array.from(range.getClientRects()).pop() || new DOMRect();
    };
    Object.assign(element.style, {position: "fixed", top: 0, left: 0, visibility: "hidden", whiteSpace: "pre",
        font: run.font, lineHeight: LINE_EMS, direction: run.direction});
    const whole = element.getBoundingClientRect();
    const carets = starts.map(start => (boxOf(start, start).left - whole.left) / (whole.width || 1));

    // With no width, the text breaks wherever it may.
    Object.assign(element.style, {width: 0, whiteSpace: "pre-wrap"});
    const tops = starts.slice(1).map((end, i) => boxOf(starts[i], end).top);
    element.remove();
    return {carets, beginsLine: tops.map((top, i) => i > 0 && top - tops[i - 1] > run.pixels * LINE_EMS / 2)};
}

/**
 * The two functions of ../page.h that deal with text.
 * @param {Runtime} runtime
 * @returns {Record<string, (a: number, b: number, c: number) => number | void>}
 */
export function createTextGlue(runtime) {
    const canvas = document.createElement("canvas");
    const contextFor = (/** @type {Run} */ run) => {
        const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", {willReadFrequently: true}));
        return Object.assign(context, {font: run.font, direction: run.direction, textAlign: "left"});
    };
    return {
        measure_text(address, graphemes, count) {
            const run = readRun(runtime, address);
            const context = contextFor(run);
            const words = Array.from({length: count + 1}, (_, i) => graphemes / 4 + i * WORDS_PER_GRAPHEME);
            const before = words.map(word => run.slice(0, runtime.HEAP32[word]));
            const widths = before.map(text => context.measureText(text).width);
            const {carets, beginsLine} = layOut(run, before.map(text => text.length));
            words.forEach((word, i) => {
                runtime.HEAPF32.set([i < count ? widths[i + 1] - widths[i] : 0, carets[i] * widths[count]], word + 1);
                runtime.HEAP32[word + 3] = beginsLine[i] ? 1 : 0;
            });
            return widths[count];
        },

        draw_text(address, rgb, picture) {
            const run = readRun(runtime, address);
            const [pixels, width, height, left, baseline] = runtime.HEAP32.subarray(picture / 4);
            Object.assign(canvas, {width, height}); // This clears it, too.
            const context = contextFor(run);
            context.fillStyle = `#${rgb.toString(16).padStart(6, "0")}`;
            context.fillText(run.slice(), left, baseline);
            const rgba = context.getImageData(0, 0, width, height).data;
            const out = new Uint8ClampedArray(runtime.HEAPU8.buffer, pixels, rgba.length);
            for (let at = 0; at < rgba.length; at += 4) {
                const alpha = rgba[at + 3] / 255;
                out[at] = rgba[at + 2] * alpha;
                out[at + 1] = rgba[at + 1] * alpha;
                out[at + 2] = rgba[at] * alpha;
                out[at + 3] = rgba[at + 3];
            }
        },
    };
}
