// Fills the game's in-memory file system, and keeps the user's part of it across reloads.

// As in common/os/web/paths.c.
const GAME_FOLDER = "/game";
const USER_FOLDER = "/user";

const SCREENSHOTS = `${USER_FOLDER}/data/screenshots/`;
const MAZES = `${USER_FOLDER}/data/mazes/`;
const KEY_PREFIX = "snowmaze:";

// The game refuses a maze file above this size, so one byte more is all that it needs to see.
const MAZE_FILE_LIMIT = 4 << 20;
// A larger maze file lasts for this visit only, or it could crowd the settings out of the storage.
const LARGEST_STORED_MAZE = 128 << 10;

/**
 * @param {FileSystemOfRuntime} fs
 * @param {string} path
 * @param {Uint8Array} bytes
 */
function writeFile(fs, path, bytes) {
    fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    fs.writeFile(path, bytes);
}

/**
 * The pack is a line of JSON that lists each file's path and length, followed by the files.
 * @param {FileSystemOfRuntime} fs
 * @param {ArrayBuffer} pack
 */
export function unpackGameFiles(fs, pack) {
    const bytes = new Uint8Array(pack);
    let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
    for (const [path, length] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
        writeFile(fs, `${GAME_FOLDER}/${path}`, bytes.subarray(at, at + length));
        at += length;
    }
}

/** @param {FileSystemOfRuntime} fs */
export function askForMazes(fs) {
    const picker = Object.assign(document.createElement("input"), {type: "file", multiple: true});
    picker.onchange = async () => {
        for (const file of Array.from(picker.files || [])) {
            const bytes = await file.slice(0, MAZE_FILE_LIMIT + 1).arrayBuffer();
            writeFile(fs, MAZES + file.name, new Uint8Array(bytes));
        }
    };
    picker.click();
}

/**
 * Each stored file by its path. There are none where the browser forbids storage.
 * @returns {Map<string, Uint8Array>}
 */
function storedFiles() {
    try {
        return new Map(Object.entries(localStorage).filter(([key]) => key.startsWith(KEY_PREFIX)).map(([key, text]) =>
            [key.slice(KEY_PREFIX.length), Uint8Array.from(text, (/** @type {string} */ byte) => byte.charCodeAt(0))]));
    } catch (error) {
        return new Map();
    }
}

/** @returns {string} The name in the stored settings, or an empty one. */
export function storedName() {
    try {
        return JSON.parse(new TextDecoder().decode(storedFiles().get(`${USER_FOLDER}/config/client.json`))).name || "";
    } catch (error) {
        return "";
    }
}

/**
 * @param {FileSystemOfRuntime} fs
 * @param {string} folder
 * @returns {string[]}
 */
function listFiles(fs, folder) {
    return fs.readdir(folder).filter(name => name !== "." && name !== "..").map(name => `${folder}/${name}`)
        .flatMap(path => fs.isDir(fs.stat(path).mode) ? listFiles(fs, path) : [path]);
}

// The settings, keys and records live in localStorage, because only that can still be written while the page closes.
// Only files that have changed are written, so that an idle tab does not undo the work of another.
export class UserFiles {
    /** @param {FileSystemOfRuntime} fs */
    constructor(fs) {
        this.fs = fs;
        fs.mkdirTree(USER_FOLDER);
        storedFiles().forEach((bytes, path) => writeFile(fs, path, bytes));
        this.savedAt = new Map(listFiles(fs, USER_FOLDER).map(path => [path, fs.stat(path).mtime.getTime()]));
    }

    save() {
        for (const path of listFiles(this.fs, USER_FOLDER)) {
            const changedAt = this.fs.stat(path).mtime.getTime();
            if (path.startsWith(SCREENSHOTS)) {
                this.download(path);
            } else if (this.savedAt.get(path) !== changedAt) {
                this.savedAt.set(path, changedAt);
                this.store(path);
            }
        }
    }

    /** @param {string} path */
    store(path) {
        const bytes = this.fs.readFile(path);
        if (path.startsWith(MAZES) && bytes.length > LARGEST_STORED_MAZE) {
            return;
        }
        const text = Array.from(bytes, byte => String.fromCharCode(byte)).join("");
        try {
            localStorage.setItem(KEY_PREFIX + path, text);
        } catch (error) {
            console.warn(`${path} is not kept: ${error}`);
        }
    }

    /** @param {string} path */
    download(path) {
        const link = document.createElement("a");
        link.href = URL.createObjectURL(new Blob([this.fs.readFile(path)], {type: "image/png"}));
        link.download = path.slice(SCREENSHOTS.length);
        link.click();
        URL.revokeObjectURL(link.href);
        this.fs.unlink(path);
    }
}
