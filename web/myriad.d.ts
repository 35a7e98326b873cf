// The module that Emscripten makes of the engine. src/cli/browser/browser.h and src/platform/web/page.h say what
// each call does.
export interface FileStatus {
    mode: number;
    ino: number;
    size: number;
    mtime: Date;
}

export interface FileSystem {
    readdir(path: string): string[];
    stat(path: string): FileStatus;
    isDir(mode: number): boolean;
    analyzePath(path: string): { exists: boolean };
    unlink(path: string): void;
    mkdirTree(path: string): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    writeFile(path: string, bytes: Uint8Array): void;
    utime(path: string, accessedMs: number, changedMs: number): void;
}

export interface Engine {
    FS: FileSystem;
    HEAPU8: Uint8Array;
    HEAPF32: Float32Array;
    page: object; // what the engine calls in turn

    ccall(name: "browser_open_game", result: "string", types: string[], values: [number, number]): string;
    ccall(name: "browser_start", result: "boolean", types: string[], values: [string]): boolean;
    ccall(name: "browser_match_json" | "browser_player_json", result: "string"): string;
    ccall(name: "page_change_key", result: "boolean", types: string[], values: [string, boolean, boolean]): boolean;
    ccall(name: "page_label_key" | "page_type" | "transfer_receive", result: null, types: string[], values: string[]): void;

    _malloc(size: number): number;
    _free(address: number): void;
    _browser_frame(seconds: number): number;
    _browser_has_match(): number;
    _browser_is_in_play(): number;
    _browser_takes_orders(): number;
    _browser_is_networked(): number;
    _browser_hint_queueing(): void;
    _challenge_run(source: number, size: number): void;
    _page_resize(width: number, height: number, scale: number): void;
    _page_set_modifiers(shift: boolean, control: boolean, alt: boolean): void;
    _page_move_pointer(x: number, y: number): void;
    _page_change_button(button: number, down: boolean, doubleClick: boolean): void;
    _page_turn_wheel(notches: number): void;
    _page_leave_full_screen(): void;
    _page_lose_pointer(): void;
    _page_lose_focus(): void;
    _page_mix_sound(): number;
}

export default function createEngine(settings: {
    wasmBinary: Uint8Array;
    print(line: string): void;
    printErr(line: string): void;
}): Promise<Engine>;
