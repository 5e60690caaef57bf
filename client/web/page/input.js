// Queues the page's key, mouse and touch events for the game, and looks after pointer lock and the phone's keyboard.

// PageEventKind in ../page.h.
const Kind = {
    KEY_DOWN: 1, KEY_REPEAT: 2, KEY_UP: 3, CHARACTER: 4, CURSOR: 5, MOTION: 6, WHEEL: 7,
    FINGER_DOWN: 8, FINGER_MOVED: 9, FINGER_UP: 10, FOCUS_LOST: 11,
};

// The keys whose names in the settings differ from the browser's by more than a prefix.
const KEY_NAMES = new Map(Object.entries({
    Escape: "Esc", Quote: "Apostrophe", Equal: "Equals", Backquote: "Grave", IntlBackslash: "World 1",
    BracketLeft: "Left Bracket", BracketRight: "Right Bracket", ContextMenu: "Menu",
    ShiftLeft: "Shift", ControlLeft: "Ctrl", AltLeft: "Alt", MetaLeft: "Super",
    ShiftRight: "Right Shift", ControlRight: "Right Ctrl", AltRight: "Right Alt", MetaRight: "Right Super",
    NumpadDecimal: "Keypad Point", NumpadSubtract: "Keypad Minus", NumpadAdd: "Keypad Plus",
    NumpadEqual: "Keypad Equals",
}));
const MOUSE_BUTTONS = ["Mouse Left", "Mouse Middle", "Mouse Right", "Mouse 4", "Mouse 5"];

// UI_TAKE_BACK in client/ui/input.h.
const TAKE_BACK = 8;

const PIXELS_PER_NOTCH = 100;
const SAME_PRESS_MS = 150;

// A phone's keyboard reports no Backspace in an empty field, so the field starts with something to erase.
const FILLER = " ".repeat(64);

/**
 * A phone's keyboard has no places, so there the key's meaning stands in for its place.
 * @param {KeyboardEvent} event
 */
function keyName(event) {
    const code = event.code || (event.key.length > 1 ? event.key : "");
    return KEY_NAMES.get(code) || code.replace(/^(Key|Digit|Arrow)/, "").replace(/^Numpad/, "Keypad ");
}

export class Input {
    /**
     * @param {HTMLCanvasElement} canvas
     * @param {HTMLInputElement} typing Takes the text that is no plain key: from a phone, an input method or a paste.
     */
    constructor(canvas, typing) {
        this.canvas = canvas;
        this.typing = typing;
        /** @type {{kind: number, code?: number, x?: number, y?: number, key?: string}[]} */
        this.events = [];
        this.typed = FILLER;
        this.wantsText = this.wantsLock = this.usesTouch = this.holdsControl = false;
        this.escapedAt = -Infinity;
        // An iPhone opens its keyboard only while a tap is being handled, so the game must see the tap at once.
        this.onTap = () => {};

        typing.hidden = false;
        canvas.focus();
        this.listenToKeys();
        this.listenToMouse();
        this.listenToFingers();
    }

    listenToKeys() {
        addEventListener("keydown", event => this.onKeyDown(event));
        addEventListener("keyup", event => {
            this.holdsControl = event.ctrlKey;
            this.events.push({kind: Kind.KEY_UP, key: keyName(event)});
        });
        addEventListener("blur", () => {
            this.holdsControl = false;
            this.events.push({kind: Kind.FOCUS_LOST});
        });
        // Creeping forward is Ctrl+W, which no page can keep from closing its tab. It can ask first.
        addEventListener("beforeunload", event => {
            if (this.holdsControl && this.wantsLock) {
                event.preventDefault();
            }
        });
        this.typing.addEventListener("input", () => this.onTyping());
    }

    /** @param {KeyboardEvent} event */
    onKeyDown(event) {
        this.holdsControl = event.ctrlKey;
        const isForInputMethod = event.isComposing || event.key === "Process" || event.key === "Unidentified";
        const isAccent = this.wantsText && event.key === "Dead";
        if (isForInputMethod || isAccent || event.metaKey || this.isSecondEscape(event)) {
            return;
        }
        const isShortcut = event.ctrlKey && !event.altKey; // Windows reports AltGr as both.
        const character = Array.from(event.key).length === 1 && !isShortcut ? event.key.codePointAt(0) : 0;
        const code = event.shiftKey || event.altKey ? 0 : character;
        this.events.push({kind: event.repeat ? Kind.KEY_REPEAT : Kind.KEY_DOWN, key: keyName(event), code});
        if (character !== 0) {
            this.events.push({kind: Kind.CHARACTER, code: character});
        }
        const isPaste = this.wantsText && (isShortcut ? event.key.toLowerCase() === "v" : event.key === "Insert");
        if (!isPaste && event.key !== "F5") {
            event.preventDefault();
        }
        this.lockPointer();
    }

    /**
     * Esc ends pointer lock, and only some browsers report the key as well.
     * @param {{key: string, timeStamp: number}} event
     */
    isSecondEscape(event) {
        if (event.key !== "Escape") {
            return false;
        }
        const isSecond = event.timeStamp - this.escapedAt < SAME_PRESS_MS;
        this.escapedAt = isSecond ? -Infinity : event.timeStamp;
        return isSecond;
    }

    /** @param {string} key */
    press(key) {
        this.events.push({kind: Kind.KEY_DOWN, key}, {kind: Kind.KEY_UP, key});
    }

    // A phone rewrites whole words as they are typed. The game is sent the keys that make the same change.
    onTyping() {
        const [before, after] = [Array.from(this.typed), Array.from(this.typing.value)];
        let same = 0;
        while (same < before.length && before[same] === after[same]) {
            same++;
        }
        // What was typed here is taken back by code points. Each space of the filler stands for a whole grapheme.
        for (let i = before.length - 1; i >= same; i--) {
            if (i < FILLER.length && before[i] === " ") {
                this.press("Backspace");
            } else {
                this.events.push({kind: Kind.CHARACTER, code: TAKE_BACK});
            }
        }
        after.slice(same).forEach(typed => this.events.push({kind: Kind.CHARACTER, code: typed.codePointAt(0)}));
        this.typed = this.typing.value;
    }

    listenToMouse() {
        const onButton = (/** @type {MouseEvent} */ event) => {
            event.preventDefault(); // The focus stays where the game has put it.
            this.onMouseMove(event);
            const kind = event.type === "mousedown" ? Kind.KEY_DOWN : Kind.KEY_UP;
            this.events.push({kind, key: MOUSE_BUTTONS[event.button]});
        };
        this.canvas.addEventListener("mousedown", event => {
            this.usesTouch = false;
            window.focus();
            onButton(event);
            this.lockPointer();
        });
        addEventListener("mouseup", onButton);
        addEventListener("mousemove", event => this.onMouseMove(event));
        this.canvas.addEventListener("contextmenu", event => event.preventDefault());
        this.canvas.addEventListener("wheel", event => {
            event.preventDefault();
            const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
            const notches = inPixels ? event.deltaY / PIXELS_PER_NOTCH : Math.sign(event.deltaY);
            this.events.push({kind: Kind.WHEEL, y: -notches});
        }, {passive: false});
        document.addEventListener("pointerlockchange", event => {
            const escaped = !document.pointerLockElement && this.wantsLock && document.hasFocus();
            if (escaped && !this.isSecondEscape({key: "Escape", timeStamp: event.timeStamp})) {
                this.press("Esc");
            }
        });
    }

    /** @param {MouseEvent} event */
    onMouseMove(event) {
        this.events.push(document.pointerLockElement ? {kind: Kind.MOTION, x: event.movementX, y: event.movementY}
            : {kind: Kind.CURSOR, x: event.clientX, y: event.clientY});
    }

    listenToFingers() {
        /** @type {["touchstart" | "touchmove" | "touchend" | "touchcancel", number][]} */
        const kinds = [["touchstart", Kind.FINGER_DOWN], ["touchmove", Kind.FINGER_MOVED], ["touchend", Kind.FINGER_UP],
            ["touchcancel", Kind.FINGER_UP]];
        for (const [type, kind] of kinds) {
            this.canvas.addEventListener(type, event => {
                event.preventDefault(); // No scrolling or zooming, and no imitation of a mouse.
                this.usesTouch = true;
                for (const touch of Array.from(event.changedTouches)) {
                    this.events.push({kind, code: touch.identifier, x: touch.clientX, y: touch.clientY});
                }
                if (type === "touchend" && event.touches.length === 0) {
                    this.onTap();
                    this.focus();
                }
            }, {passive: false});
        }
    }

    // Shows the touch controls before the first touch, and leaves the pointer unlocked.
    expectFingers() {
        this.usesTouch = true;
        this.events.push({kind: Kind.FINGER_UP});
    }

    /** @param {boolean} wanted */
    capture(wanted) {
        this.wantsLock = wanted;
        this.lockPointer();
        if (!wanted && document.pointerLockElement) {
            document.exitPointerLock();
        }
    }

    // A browser may refuse until the next click or key, each of which asks again.
    lockPointer() {
        if (this.wantsLock && !this.usesTouch && !document.pointerLockElement && this.canvas.requestPointerLock) {
            Promise.resolve(this.canvas.requestPointerLock()).catch(() => {});
        }
    }

    /** @param {boolean} wanted */
    showKeyboard(wanted) {
        if (wanted !== this.wantsText) {
            this.wantsText = wanted;
            this.typing.value = this.typed = FILLER;
            this.focus();
        }
    }

    focus() {
        (this.wantsText ? this.typing : this.canvas).focus({preventScroll: true});
    }
}
