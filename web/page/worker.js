// Carries out one job of jobs.js.

import { buffersOf, outputFolder, readFiles, writeFiles } from './files.js';

/** @param {{converter: WebAssembly.Module, files: import('./files.js').StoredFile[]}} job */
async function execute({ converter, files }) {
    const { default: start } = await import(new URL('on-demand/converter.js', import.meta.url).href);
    /** @type {StartedModule} */
    const module = await start({
        /** @param {WebAssembly.Imports} imports @param {(instance: WebAssembly.Instance) => void} receive */
        instantiateWasm: (imports, receive) => WebAssembly.instantiate(converter, imports).then(receive, reportError),
        printErr: () => {},
    });
    writeFiles(module.FS, files);
    module.FS.mkdirTree(outputFolder);
    const done = Boolean(module.ccall('runJob', 'boolean', [], []));
    const report = new TextDecoder().decode(module.FS.readFile('/report'));
    /** @type {import('./jobs.js').Outcome} */
    const outcome = { done, report, files: readFiles(module.FS, outputFolder) };
    postMessage(outcome, { transfer: buffersOf(outcome.files) });
}

addEventListener('message', ({ data }) => execute(data).catch(reportError));
