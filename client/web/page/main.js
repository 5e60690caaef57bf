// The guest's first screen. The game loads behind it, and starts once the button has been pressed.
import {storedName} from "./files.js";
import {createContext, loadGame, runGame} from "./game.js";
import {FullTextures} from "./textures.js";

/**
 * @typedef {object} Status What the server says of itself.
 * @property {string} name
 * @property {number} people
 * @property {number} bots
 * @property {boolean} password
 * @property {boolean} full
 * @property {{name: string, bot: boolean}[]} players
 */

const STATUS_INTERVAL_MS = 5000;
const MOST_NAMES = 8;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
    const found = document.getElementById(id);
    if (!(found instanceof type)) {
        throw new Error(`The page has no ${id}.`);
    }
    return found;
}

const form = element("welcome", HTMLFormElement);
const nameField = element("name", HTMLInputElement);
const button = element("join", HTMLButtonElement);
const progress = element("progress", HTMLProgressElement);
const problem = element("problem", HTMLElement);
const canvas = element("canvas", HTMLCanvasElement);
const query = new URLSearchParams(location.search);

/** @param {unknown} error */
function fail(error) {
    problem.textContent = error instanceof Error ? error.message : String(error);
    form.hidden = false;
    button.disabled = canvas.hidden = progress.hidden = true;
    if (document.pointerLockElement) {
        document.exitPointerLock();
    }
}

/** @returns {Promise<Status | null>} Null on a host that serves only files. */
async function fetchStatus() {
    const reply = await fetch("status", {cache: "no-store"}).catch(() => null);
    // These statuses come from a server that is busy, or from a proxy whose server is down.
    if (reply === null || reply.status >= 500 || reply.status === 429) {
        throw new Error("The server does not answer. Check your network and reload the page.");
    }
    const status = reply.ok ? await reply.json().catch(() => null) : null;
    return status !== null && Array.isArray(status.players) ? status : null;
}

/**
 * A right-to-left name cannot reorder the sentence from between these marks.
 * @param {string} name
 */
function isolate(name) {
    return `\u2068${name}\u2069`;
}

/** @param {Status} status */
function describePlayers(status) {
    const names = status.players.filter(player => !player.bot).slice(0, MOST_NAMES)
        .map(player => isolate(player.name));
    if (status.people > names.length) {
        names.push(`${status.people - names.length} more`);
    }
    if (status.bots > 0) {
        names.push(status.bots === 1 ? "a bot" : `${status.bots} bots`);
    }
    const last = names.pop();
    if (last === undefined) {
        return "Nobody is playing yet.";
    }
    return `Playing now: ${names.length > 0 ? `${names.join(", ")} and ${last}` : last}.`;
}

/** @param {Status | null} status */
function showStatus(status) {
    const players = element("players", HTMLElement);
    if (status === null) {
        players.textContent = "Find the tokens in the maze, and keep away from the snowmen.";
        button.textContent = "Play";
        return;
    }
    document.title = element("title", HTMLElement).textContent = status.name;
    // The button stays, because a place may be kept for a player who is coming back.
    players.textContent = describePlayers(status) + (status.full ? " The server is full. Try again in a while." : "");
    element("password-row", HTMLElement).hidden = !status.password;
}

/** @returns {Promise<void>} */
function buttonPress() {
    return new Promise(resolve => form.addEventListener("submit", event => {
        event.preventDefault();
        button.disabled = true;
        resolve();
    }));
}

/**
 * The settings and flags that the game starts with. An empty one is not given.
 * @param {boolean} hasServer
 */
function gameOptions(hasServer) {
    const port = location.port || (location.protocol === "https:" ? 443 : 80);
    return new Map([
        ["name", nameField.value.trim()],
        ["password", element("password", HTMLInputElement).value],
        ["colour", query.get("colour") || ""],
        ["quality", query.get("quality") || ""],
        ["autoplay", query.get("autoplay") === "1" ? "true" : ""],
        ["server", hasServer ? `${location.hostname}:${port}` : ""],
        ["log", "json"],
    ]);
}

async function main() {
    nameField.value = query.get("name") || nameField.value || storedName();
    const pressed = buttonPress();
    if (query.get("autoplay") === "1") {
        button.click();
    }
    // A laptop with a touch screen is played by finger if a finger presses the button.
    let usesTouch = matchMedia("(pointer: coarse)").matches;
    button.addEventListener("pointerdown", event => {
        usesTouch = event.pointerType === "touch";
    });
    const loading = loadGame(Number(document.body.dataset.bytes), share => {
        progress.value = share;
    });
    const prefetch = loading.then(loaded => {
        const full = new FullTextures(loaded);
        if (!button.disabled) {
            full.request(); // The guest is still reading or typing, so the link has nothing else to do.
        }
        return full;
    });
    const status = fetchStatus().then(first => {
        showStatus(first);
        return first;
    });
    // This can take a while, so it comes after the requests have gone out.
    const context = createContext(canvas);
    const timer = setInterval(async () => {
        const fresh = await status && await fetchStatus().catch(() => null);
        if (fresh) {
            showStatus(fresh);
        }
    }, STATUS_INTERVAL_MS);

    const [runtime, textures, server] = await Promise.all([loading, prefetch, status, pressed])
        .finally(() => clearInterval(timer));
    form.hidden = true;
    await runGame(runtime, textures, context, element("typing", HTMLInputElement), gameOptions(server !== null),
        usesTouch);
    // The player has quit. The address must not send them straight back in.
    location.replace(location.pathname);
}

main().catch(fail);
