// What src/app/page/canvas_calls.js sees once Emscripten's linker has copied its functions into a module.

interface OpenCanvas {
    canvas: HTMLCanvasElement;
    hidden: boolean;
    context: number;
    attributes: object;
    listeners: AbortController;
    state: 'usable' | 'lost' | 'restored';
}

declare namespace WebAssembly {
    class Exception {}
}

declare const Module: { canvas?: HTMLCanvasElement; onStarted?(): void; onStopped?(): void };
declare const GL: {
    createContext(canvas: HTMLCanvasElement, attributes: object): number;
    getContext(context: number): { GLctx: WebGL2RenderingContext };
    makeContextCurrent(context: number): void;
    deleteContext(context: number): void;
};
declare const HEAP32: Int32Array;
declare const EXITSTATUS: number;
declare class ExitStatus { status: number; }
declare function addToLibrary(library: object): void;
declare function err(line: string): void;
declare function getExceptionMessage(thrown: WebAssembly.Exception): [string, string?];
declare function stackRestore(stack: number): void;
declare function stackSave(): number;
declare function stringToUTF8OnStack(text: string): number;
declare function UTF8ToString(address: number): string;

// The library's own members.
declare const s3dPage: { canvases: Record<number, OpenCanvas>; framesStarted: boolean };
declare function s3dListenToKeys(id: number, canvas: HTMLCanvasElement, signal: AbortSignal): void;
declare function s3dListenToPointers(id: number, canvas: HTMLCanvasElement, signal: AbortSignal): void;
declare function _s3dResizeCanvas(id: number, width: number, height: number): void;

// From canvas.cpp and page_events.cpp.
declare function _s3dTakeFrame(frame: number): number;
declare function _s3dOnKey(id: number, code: number, down: boolean, repeated: boolean): number;
declare function _s3dOnText(id: number, text: number): void;
declare function _s3dOnMouse(id: number, x: number, y: number, buttons: number, enters: boolean): void;
declare function _s3dOnWheel(id: number, notches: number): void;
declare function _s3dOnTouchDown(id: number, finger: number, x: number, y: number): void;
declare function _s3dOnTouchMove(id: number, finger: number, x: number, y: number): void;
declare function _s3dOnTouchUp(id: number, finger: number): void;
declare function _s3dOnTouchCancel(id: number): void;
