// The game starts with small previews of its textures. This fetches the full ones and puts them in their place.
import {download} from "./download.js";
import {unpackGameFiles} from "./files.js";

const RETRY_MS = 5000;

export class FullTextures {
    /** @param {Runtime} runtime */
    constructor(runtime) {
        this.runtime = runtime;
        this.isRequested = false;
        this.hasGameOpened = false;
        /** @type {number | null} The next texture that may still show its preview. */
        this.next = null;
    }

    request() {
        if (this.isRequested) {
            return;
        }
        this.isRequested = true;
        download("textures.data").then(pack => {
            unpackGameFiles(this.runtime.FS, pack);
            this.next = this.hasGameOpened ? 0 : null;
        }, () => setTimeout(() => {
            this.isRequested = false;
        }, RETRY_MS));
    }

    /**
     * Call this after each frame. It reads only one texture each time, so that no frame is long.
     * @param {number} game
     */
    update(game) {
        if (!this.runtime._web_is_joining(game)) {
            this.request();
        }
        if (this.next !== null) {
            this.next = this.runtime._web_reload_texture(game, this.next) ? this.next + 1 : null;
        }
    }
}
