// Loads the game's code and files, and runs its frames.
/* global createRuntime */
import {download} from "./download.js";
import {UserFiles, unpackGameFiles} from "./files.js";
import {createGlue} from "./glue.js";
import {Input} from "./input.js";
import {Screen} from "./screen.js";
import {Socket} from "./socket.js";

// When no frame has run for this long, as in a hidden tab, timers and messages from the server run them.
const LONGEST_PAUSE_MS = 200;
const SAVE_INTERVAL_MS = 1000;

// What the game last wrote to standard error, which says why a call has failed.
let lastComplaint = "";

/** @param {HTMLCanvasElement} canvas */
export function createContext(canvas) {
    const attributes = {alpha: false, antialias: false, stencil: true};
    const context = typeof WebAssembly === "object" ? canvas.getContext("webgl2", attributes) : null;
    if (context === null) {
        throw new Error("Snowmaze needs WebGL 2 and WebAssembly, and this browser does not offer both. "
                        + "Update it, or turn on its hardware acceleration.");
    }
    // This asks for the context back, should it be lost.
    canvas.addEventListener("webglcontextlost", event => event.preventDefault());
    return /** @type {WebGL2RenderingContext} */ (context);
}

/**
 * @param {number} totalBytes
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Runtime>}
 */
export async function loadGame(totalBytes, onProgress) {
    let received = 0;
    const fetchPart = (/** @type {string} */ name) => download(name, bytes => {
        received += bytes;
        onProgress(received / totalBytes);
    }).catch(error => {
        throw new Error(`The game could not be loaded (${error.message}). Check your network and reload the page.`);
    });
    const printErr = (/** @type {string} */ line) => {
        lastComplaint = line;
        console.warn(line);
    };
    const [runtime, pack] = await Promise.all([
        fetchPart("snowmaze.wasm").then(wasmBinary => createRuntime({wasmBinary, printErr})),
        fetchPart("snowmaze.data"),
    ]);
    unpackGameFiles(runtime.FS, pack);
    return runtime;
}

/** @param {number} result Of a call into the game, which is 0 on failure. */
function checked(result) {
    if (result === 0) {
        throw new Error(`The game could not start: ${lastComplaint}`);
    }
    return result;
}

/**
 * Calls `frame` until it returns false: for each refresh of the screen, and without those while the tab is hidden.
 * @param {(isUrgent: boolean) => boolean} frame
 * @param {Socket} socket
 * @param {Input} input
 * @returns {Promise<void>}
 */
function loop(frame, socket, input) {
    return new Promise((resolve, reject) => {
        let isOver = false;
        let lastFrame = 0;
        const step = (isUrgent = false) => {
            try {
                isOver = isOver || !frame(isUrgent);
            } catch (error) {
                isOver = true;
                reject(new Error(`The game has stopped (${error}). Reload the page to go on.`));
            }
            lastFrame = performance.now();
            if (isOver) {
                resolve();
            }
        };
        const onRefresh = () => {
            step();
            requestAnimationFrame(onRefresh);
        };
        // A hidden tab's timers may fire only once a minute, but its messages still arrive at once.
        socket.onEvent = () => {
            if (document.hidden && performance.now() - lastFrame > LONGEST_PAUSE_MS) {
                step();
            }
        };
        setInterval(socket.onEvent, LONGEST_PAUSE_MS);
        input.onTap = () => step(true);
        requestAnimationFrame(onRefresh);
    });
}

/**
 * Ends when the player quits.
 * @param {Runtime} runtime
 * @param {import("./textures.js").FullTextures} textures
 * @param {WebGL2RenderingContext} context
 * @param {HTMLInputElement} typing
 * @param {Map<string, string>} options
 * @param {boolean} usesTouch
 */
export async function runGame(runtime, textures, context, typing, options, usesTouch) {
    const screen = new Screen(runtime, context);
    const input = new Input(screen.canvas, typing);
    if (usesTouch) {
        input.expectFingers();
    }
    const socket = new Socket();
    const files = new UserFiles(runtime.FS);
    runtime.page = createGlue(runtime, {options, screen, input, socket});

    const game = checked(runtime._web_open());
    textures.hasGameOpened = true;
    window.snowmazeReport = () => JSON.parse(runtime.UTF8ToString(runtime._web_report(game)));
    setInterval(() => files.save(), SAVE_INTERVAL_MS);
    addEventListener("pagehide", () => files.save());
    await loop(isUrgent => {
        screen.prepare(() => checked(runtime._web_restore_graphics(game)));
        const goesOn = runtime._web_frame(game, isUrgent) !== 0;
        if (goesOn && screen.canDraw) {
            textures.update(game);
        }
        return goesOn;
    }, socket, input);
}
