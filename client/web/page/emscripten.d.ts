// The parts of Emscripten's runtime that the page uses, and the functions of ../entry.c.

interface FileSystemOfRuntime {
    mkdirTree(path: string): void;
    readdir(path: string): string[];
    stat(path: string): {mode: number, mtime: Date};
    isDir(mode: number): boolean;
    readFile(path: string): Uint8Array;
    writeFile(path: string, bytes: Uint8Array): void;
    unlink(path: string): void;
}

interface Runtime {
    page: object;
    FS: FileSystemOfRuntime;
    GL: {
        registerContext(context: WebGL2RenderingContext, attributes: object): number;
        makeContextCurrent(handle: number): void;
    };
    HEAPU8: Uint8Array;
    HEAP32: Int32Array;
    HEAPF32: Float32Array;
    UTF8ToString(address: number): string;
    stringToUTF8(text: string, address: number, capacity: number): void;

    _web_open(): number;
    _web_restore_graphics(game: number): number;
    _web_frame(game: number, isUrgent: boolean): number;
    _web_is_joining(game: number): number;
    _web_reload_texture(game: number, index: number): number;
    _web_report(game: number): number;
}

// From snowmaze.js.
declare function createRuntime(options: object): Promise<Runtime>;

// From ../imports.js's side of the build.
declare function mergeInto(library: object, functions: object): void;
declare const LibraryManager: {library: object};

interface Window {
    snowmazeReport?: () => object;
}
