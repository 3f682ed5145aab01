// Starts the viewer on the sample hero, or says why this browser cannot.

import { find, messageOf, progressIn, showText } from './dom.js';
import { fetchBytes } from './fetching.js';
import { writeFiles } from './files.js';
import { fontFolder, ViewerPage } from './viewer_page.js';

const font = 'Roboto-Regular.ttf';

/** It comes before any large download. */
function checkWebGl() {
    const context = document.createElement('canvas').getContext('webgl2');
    if (!context) {
        throw new Error(
            'It needs WebGL 2, which this browser lacks or has turned off. Try a current Chrome, Edge, Firefox or ' +
                'Safari, and turn on graphics acceleration in its settings.',
        );
    }
    context.getExtension('WEBGL_lose_context')?.loseContext();
}

/** @param {string} path @returns {Promise<import('./drops.js').PendingFile>} */
async function fetchSample(path) {
    const bytes = await fetchBytes(path);
    return { path, size: bytes.length, read: async () => bytes.buffer };
}

async function start() {
    checkWebGl();
    const [{ default: startModule }, wasmBinary, fontBytes, samples] = await Promise.all([
        import(new URL('viewer.js', import.meta.url).href),
        fetchBytes('viewer.wasm', 'Loading the viewer', progressIn('#progress')),
        fetchBytes(font),
        Promise.all(['hero.c3b', 'hero.png'].map(fetchSample)),
    ]);
    /** @type {StartedModule} */
    const module = await startModule({ canvas: find('canvas', HTMLCanvasElement), wasmBinary, printErr: console.info });
    writeFiles(module.FS, [{ path: `${fontFolder}/${font}`, bytes: fontBytes }]);
    await new ViewerPage(module).open(samples);
}

/** @param {unknown} error */
function showFailure(error) {
    const isTooOld = error instanceof WebAssembly.CompileError || messageOf(error).includes('CompileError');
    showText('#progress', '');
    const advice = 'It needs WebAssembly with SIMD and exceptions. Please update this browser.';
    showText('#unable', isTooOld ? advice : messageOf(error));
}

addEventListener('error', (event) => showFailure(`It has stopped, and the page must be reloaded: ${event.message}`));
start().catch(showFailure);
