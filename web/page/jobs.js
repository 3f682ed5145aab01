// Runs the converter's jobs, each in a worker of its own, so that a crash or a hang costs only that job.

import { fetchBytes } from './fetching.js';
import { buffersOf, jobFile, readFiles } from './files.js';

/** @typedef {{done: boolean, report: string, files: import('./files.js').StoredFile[]}} Outcome */

const minutesAllowed = 2;

/** @type {WebAssembly.Module | undefined} */
let converter;

/**
 * Runs the job that the viewer has just written. Rejects, with a cause that can follow a file's name, if it fails.
 * @param {ModuleFiles} disk
 * @param {string[]} folders Those that the job reads.
 * @param {{label: string, progress: import('./dom.js').Progress, signal: AbortSignal}} options
 * @returns {Promise<Outcome>}
 */
export async function runJob(disk, folders, { label, progress, signal }) {
    const files = [jobFile, ...folders].flatMap((path) => readFiles(disk, path));
    converter ??= await WebAssembly.compile(
        await fetchBytes('on-demand/converter.wasm', 'Fetching the converter', progress, signal),
    );
    signal.throwIfAborted();
    progress(label);

    const worker = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
    let deadline = 0;
    try {
        return await new Promise((resolve, reject) => {
            /** @param {string} cause */
            const fail = (cause) => reject(new Error(cause));
            const late = `it was still not done after ${minutesAllowed} minutes; if it is very large, use s3d-convert`;
            deadline = window.setTimeout(fail, minutesAllowed * 60_000, late);
            signal.addEventListener('abort', () => reject(signal.reason));
            worker.onerror = (event) => {
                event.preventDefault();
                const crashed = `the converter crashed on it, so it is probably damaged (${event.message})`;
                fail(event.message ? crashed : 'the converter could not be started');
            };
            worker.onmessage = ({ data }) => (data.done ? resolve(data) : fail(data.report));
            worker.postMessage({ converter, files }, buffersOf(files));
        });
    } finally {
        clearTimeout(deadline);
        worker.terminate();
    }
}
