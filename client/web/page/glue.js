// The functions of ../page.h, which copy between the game's memory and the page's objects.
import {askForMazes} from "./files.js";
import {SocketEvent} from "./socket.js";
import {createTextGlue} from "./text.js";

const PAD_BUTTONS = 17;
const PAD_AXES = 4;
const KEY_CAPACITY = 24;

/**
 * @typedef {object} Page
 * @property {Map<string, string>} options
 * @property {import("./screen.js").Screen} screen
 * @property {import("./input.js").Input} input
 * @property {import("./socket.js").Socket} socket
 */

/**
 * Every argument is a number, and a pointer is an index into the runtime's memory.
 * @param {Runtime} runtime
 * @param {Page} page
 * @returns {Record<string, (a: number, b: number, c: number) => number | boolean | void>}
 */
export function createGlue(runtime, {options, screen, input, socket}) {
    return {
        ...createTextGlue(runtime),

        option(name, out, capacity) {
            const value = options.get(runtime.UTF8ToString(name)) || "";
            runtime.stringToUTF8(value, out, capacity);
            return value !== "";
        },

        canvas_width: () => screen.canDraw ? screen.canvas.width : 0,
        canvas_height: () => screen.canDraw ? screen.canvas.height : 0,
        pixel_ratio: () => screen.pixelRatio,
        capture_cursor: captured => input.capture(captured !== 0),
        set_full_screen: wanted => screen.setFullScreen(wanted !== 0),
        show_keyboard: shown => input.showKeyboard(shown !== 0),
        ask_for_mazes: () => askForMazes(runtime.FS),

        next_event(out) {
            const event = input.events.shift();
            if (event !== undefined) {
                runtime.HEAP32.set([event.kind, event.code || 0], out / 4);
                runtime.HEAPF32.set([event.x || 0, event.y || 0], out / 4 + 2);
                runtime.stringToUTF8(event.key || "", out + 16, KEY_CAPACITY);
            }
            return event !== undefined;
        },

        read_gamepad(slot, buttons, axes) {
            // Some browsers offer gamepads only to a page on https.
            const pad = navigator.getGamepads ? navigator.getGamepads()[slot] : null;
            if (!pad || pad.mapping !== "standard") {
                return false;
            }
            runtime.HEAPF32.fill(0, buttons / 4, buttons / 4 + PAD_BUTTONS);
            runtime.HEAPF32.set(pad.buttons.slice(0, PAD_BUTTONS).map(button => button.value), buttons / 4);
            runtime.HEAPF32.set(pad.axes.slice(0, PAD_AXES), axes / 4);
            return true;
        },

        socket_open: path => socket.open(runtime.UTF8ToString(path)),
        socket_send: (bytes, length) => socket.send(runtime.HEAPU8.slice(bytes, bytes + length)),
        socket_unsent: () => socket.unsent,
        socket_close: status => socket.close(status),

        socket_receive(bytes, capacity, number) {
            const event = socket.events.shift();
            if (event === undefined || (event.bytes !== undefined && event.bytes.length > capacity)) {
                return SocketEvent.QUIET;
            }
            runtime.HEAPU8.set(event.bytes || [], bytes);
            runtime.HEAP32[number / 4] = event.number;
            return event.kind;
        },
    };
}
