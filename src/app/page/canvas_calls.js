// The browser's side of a director: a library for Emscripten's linker. canvas_calls.h describes its functions.
// The linker copies each function's text, so one can reach another only by the name that `__deps` lists.

addToLibrary({
    $s3dPage: { canvases: {}, framesStarted: false },

    $s3dListenToPointers__deps: [
        's3dOnMouse', 's3dOnWheel', 's3dOnTouchDown', 's3dOnTouchMove', 's3dOnTouchUp', 's3dOnTouchCancel',
    ],
    /** @param {number} id @param {HTMLCanvasElement} canvas @param {AbortSignal} signal */
    $s3dListenToPointers: (id, canvas, signal) => {
        /** @param {PointerEvent} event */
        const onPointer = (event) => {
            const box = canvas.getBoundingClientRect();
            const x = ((event.clientX - box.left) * canvas.width) / Math.max(box.width, 1);
            const y = ((box.bottom - event.clientY) * canvas.height) / Math.max(box.height, 1);
            if (event.type === 'pointerdown') {
                canvas.focus({ preventScroll: true });
                canvas.setPointerCapture(event.pointerId);
            }
            if (event.pointerType === 'mouse') _s3dOnMouse(id, x, y, event.buttons, event.type === 'pointerenter');
            else if (event.type === 'pointerdown') _s3dOnTouchDown(id, event.pointerId, x, y);
            else if (event.type === 'pointermove') _s3dOnTouchMove(id, event.pointerId, x, y);
            else if (event.type === 'pointerup') _s3dOnTouchUp(id, event.pointerId);
        };
        /** @param {WheelEvent} event */
        const onWheel = (event) => {
            event.preventDefault();
            // A notch is 100 pixels, three lines or a page.
            _s3dOnWheel(id, -event.deltaY / [100, 3, 1][event.deltaMode]);
        };
        canvas.style.touchAction = 'none';
        for (const type of /** @type {const} */ (['pointerenter', 'pointerdown', 'pointermove', 'pointerup'])) {
            canvas.addEventListener(type, onPointer, { signal });
        }
        canvas.addEventListener('pointercancel', () => _s3dOnTouchCancel(id), { signal });
        canvas.addEventListener('wheel', onWheel, { signal, passive: false });
        canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    },

    $s3dListenToKeys__deps: ['s3dOnKey', 's3dOnText', '$stackSave', '$stackRestore', '$stringToUTF8OnStack'],
    /** @param {number} id @param {HTMLCanvasElement} canvas @param {AbortSignal} signal */
    $s3dListenToKeys: (id, canvas, signal) => {
        /** @template Result @param {string} text @param {(address: number) => Result} use */
        const withText = (text, use) => {
            const stack = stackSave();
            const result = use(stringToUTF8OnStack(text));
            stackRestore(stack);
            return result;
        };
        /** @type {Set<string>} */
        const held = new Set();
        /** @param {string} code @param {boolean} down @param {boolean} repeated */
        const report = (code, down, repeated) => {
            held[down ? 'add' : 'delete'](code);
            return withText(code, (address) => _s3dOnKey(id, address, down, repeated));
        };
        const releaseAll = () => held.forEach((code) => report(code, false, false));
        /** @param {KeyboardEvent} event */
        const onKeyDown = (event) => {
            const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
            const isText = [...event.key].length === 1 && !isShortcut;
            if (isText) withText(event.key, (address) => _s3dOnText(id, address));
            // The browser's shortcuts keep working, and Shift+Tab moves the focus out of the canvas.
            const leaves = event.code === 'Tab' && event.shiftKey;
            const isBrowsers = isShortcut || ['F5', 'F11', 'F12'].includes(event.code);
            if (!leaves && report(event.code, true, event.repeat) && !isBrowsers) event.preventDefault();
        };
        /** @param {KeyboardEvent} event */
        const onKeyUp = (event) => {
            // macOS sends no keyup for keys that are released while Command is down.
            if (event.key === 'Meta') releaseAll();
            else report(event.code, false, false);
        };
        canvas.tabIndex = Math.max(canvas.tabIndex, 0);
        canvas.addEventListener('keydown', onKeyDown, { signal });
        canvas.addEventListener('keyup', onKeyUp, { signal });
        canvas.addEventListener('blur', releaseAll, { signal });
        canvas.focus({ preventScroll: true });
    },

    s3dOpenCanvas__deps: ['$GL', '$s3dPage', '$s3dListenToPointers', '$s3dListenToKeys', 's3dResizeCanvas'],
    /**
     * @param {number} id @param {number} hidden @param {number} antialias
     * @param {number} width @param {number} height
     */
    s3dOpenCanvas: (id, hidden, antialias, width, height) => {
        const canvas = hidden ? document.createElement('canvas') : Module.canvas;
        if (!canvas) throw new Error('Director: the page must set Module.canvas');
        const attributes = { majorVersion: 2, enableExtensionsByDefault: true, alpha: false, antialias: !!antialias };
        const context = GL.createContext(canvas, attributes);
        if (!context) return false;
        GL.makeContextCurrent(context);

        const listeners = new AbortController();
        const { signal } = listeners;
        /** @type {OpenCanvas} */
        const open = { canvas, hidden: !!hidden, context, attributes, listeners, state: 'usable' };
        s3dPage.canvases[id] = open;
        /** @param {Event} event */
        const onLost = (event) => {
            // Without preventDefault, the browser never restores the context.
            event.preventDefault();
            open.state = 'lost';
        };
        canvas.addEventListener('webglcontextlost', onLost, { signal });
        canvas.addEventListener('webglcontextrestored', () => (open.state = 'restored'), { signal });
        if (hidden) return true;

        // A canvas without a CSS size is laid out at its pixel size, and so would grow by the pixel ratio in every
        // frame. Detect such a canvas by changing its pixel size, and give it a CSS size.
        const before = [canvas.clientWidth, canvas.clientHeight].join();
        canvas.width += 16;
        canvas.height += 16;
        if ([canvas.clientWidth, canvas.clientHeight].join() !== before) _s3dResizeCanvas(id, width, height);
        s3dListenToPointers(id, canvas, signal);
        s3dListenToKeys(id, canvas, signal);
        return true;
    },

    s3dCloseCanvas__deps: ['$GL', '$s3dPage'],
    /** @param {number} id */
    s3dCloseCanvas: (id) => {
        const { hidden, context, listeners } = s3dPage.canvases[id];
        listeners.abort();
        // A browser allows few contexts, and would otherwise free this one only at the next garbage collection.
        if (hidden) GL.getContext(context).GLctx.getExtension('WEBGL_lose_context')?.loseContext();
        GL.deleteContext(context);
        delete s3dPage.canvases[id];
    },

    s3dMakeCanvasCurrent__deps: ['$GL', '$s3dPage'],
    /** @param {number} id */
    s3dMakeCanvasCurrent: (id) => GL.makeContextCurrent(s3dPage.canvases[id].context),

    s3dFitCanvas__deps: ['$GL', '$s3dPage'],
    /** @param {number} id @param {number} widthAddress @param {number} heightAddress */
    s3dFitCanvas: (id, widthAddress, heightAddress) => {
        const { canvas } = s3dPage.canvases[id];
        const width = Math.round(canvas.clientWidth * devicePixelRatio);
        const height = Math.round(canvas.clientHeight * devicePixelRatio);
        // Assigning a width or height clears the canvas, even if the value is unchanged.
        if (canvas.width !== width) canvas.width = width;
        if (canvas.height !== height) canvas.height = height;
        HEAP32[widthAddress >>> 2] = width;
        HEAP32[heightAddress >>> 2] = height;
        return devicePixelRatio;
    },

    s3dResizeCanvas__deps: ['$s3dPage'],
    /** @param {number} id @param {number} width @param {number} height */
    s3dResizeCanvas: (id, width, height) => {
        Object.assign(s3dPage.canvases[id].canvas.style, { width: `${width}px`, height: `${height}px` });
    },

    s3dSetPageTitle__deps: ['$UTF8ToString'],
    /** @param {number} title */
    s3dSetPageTitle: (title) => {
        document.title = UTF8ToString(title);
    },

    s3dIsContextLost__deps: ['$GL', '$s3dPage'],
    /** @param {number} id */
    s3dIsContextLost: (id) => {
        const { state, context } = s3dPage.canvases[id];
        return state === 'lost' || GL.getContext(context).GLctx.isContextLost();
    },

    s3dNeedsRecovery__deps: ['$s3dPage'],
    /** @param {number} id */
    s3dNeedsRecovery: (id) => s3dPage.canvases[id].state !== 'usable',

    s3dTakeRestoredContext__deps: ['$GL', '$s3dPage'],
    /** @param {number} id */
    s3dTakeRestoredContext: (id) => {
        const open = s3dPage.canvases[id];
        if (open.state !== 'restored') return false;
        open.state = 'usable';
        GL.deleteContext(open.context);
        open.context = GL.createContext(open.canvas, open.attributes);
        GL.makeContextCurrent(open.context);
        return true;
    },

    s3dStartFrames__deps: ['$s3dPage', 's3dTakeFrame'],
    /** @param {number} frame */
    s3dStartFrames: (frame) => {
        const takeFrame = () => {
            if (_s3dTakeFrame(frame)) requestAnimationFrame(takeFrame);
            else Module.onStopped?.();
        };
        requestAnimationFrame(takeFrame);
        s3dPage.framesStarted = true;
        Module.onStarted?.();
    },

    s3dReportFailure__deps: ['$UTF8ToString'],
    /** @param {number} message */
    s3dReportFailure: (message) => err(UTF8ToString(message)),

    // Replaces Emscripten's handler for what `main` throws, which would take the trap after `s3dStartFrames` for a
    // crash.
    $handleException__deps: ['$s3dPage', '$ExitStatus', '$getExceptionMessage'],
    /** @param {unknown} thrown */
    $handleException: (thrown) => {
        const isHandOver = s3dPage.framesStarted && thrown instanceof WebAssembly.RuntimeError;
        s3dPage.framesStarted = false;
        if (isHandOver || thrown instanceof ExitStatus || thrown === 'unwind') return EXITSTATUS;
        if (!(thrown instanceof WebAssembly.Exception)) throw thrown;
        const [type, message] = getExceptionMessage(thrown);
        err(message ?? type);
        return 1;
    },
});
