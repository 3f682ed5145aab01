// What the page uses of a module that Emscripten has linked.

interface ModuleFiles {
    mkdirTree(path: string): void;
    writeFile(path: string, bytes: Uint8Array, options: { canOwn: boolean }): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    readdir(path: string): string[];
    stat(path: string): { mode: number };
    isDir(mode: number): boolean;
    unlink(path: string): void;
}

interface StartedModule {
    FS: ModuleFiles;
    ccall(name: string, result: string | null, types: string[], values: unknown[]): number;
    onMessage(topic: string, text: string): void;
}
