// Turns what the user drops or picks, be it files, folders or zips, into plain files.

import { messageOf } from './dom.js';
import { listZip } from './zips.js';

/** @typedef {{path: string, size: number, read: () => Promise<ArrayBuffer>}} Arrival A file that is not read yet. */

const mostBytes = 1e9;
const mostFiles = 20_000;
/** Model shops put one zip into another. */
const deepestZip = 2;

/** @param {string} path @param {File} file @returns {Arrival} */
function arrivalOf(path, file) {
    return { path, size: file.size, read: () => file.arrayBuffer() };
}

/** @param {Iterable<File>} files */
export function pickedFiles(files) {
    return [...files].map((file) => arrivalOf(file.webkitRelativePath || file.name, file));
}

/**
 * @param {FileSystemEntry} entry
 * @param {Arrival[]} arrivals
 */
async function collect(entry, arrivals) {
    if (entry.name.startsWith('.') || arrivals.length > mostFiles) return;
    if (entry.isFile) {
        const file = await new Promise((done, failed) => /** @type {FileSystemFileEntry} */ (entry).file(done, failed));
        arrivals.push(arrivalOf(entry.fullPath, file));
        return;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    for (;;) {
        /** @type {FileSystemEntry[]} */
        const batch = await new Promise((done, failed) => reader.readEntries(done, failed));
        if (batch.length === 0) return;
        for (const child of batch) await collect(child, arrivals);
    }
}

/**
 * Call it within the drop event, after which the browser withdraws the items.
 * @param {DataTransfer} transfer
 */
export async function droppedFiles(transfer) {
    const items = [...transfer.items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
    /** @type {Arrival[]} */
    const arrivals = [];
    for (const { entry, file } of items) {
        if (entry?.isDirectory) await collect(entry, arrivals);
        else if (file) arrivals.push(arrivalOf(file.name, file));
    }
    return arrivals;
}

/**
 * Makes paths relative, with no way up, and leaves out what macOS and editors hide among the user's files.
 * @param {Arrival[]} arrivals
 */
function tidied(arrivals) {
    return arrivals.flatMap((arrival) => {
        const names = arrival.path.split(/[\\/]/).filter((name) => !['', '.', '..'].includes(name));
        const isHidden = names.length === 0 || names.some((name) => name.startsWith('.') || name === '__MACOSX');
        return isHidden ? [] : [{ ...arrival, path: names.join('/') }];
    });
}

/** @param {Arrival[]} arrivals */
function checkSize(arrivals) {
    const advice = 'Choose only the model and its textures.';
    const bytes = arrivals.reduce((sum, { size }) => sum + size, 0);
    if (arrivals.length > mostFiles) throw new Error(`These are more than ${mostFiles} files. ${advice}`);
    if (bytes > mostBytes) throw new Error(`These files take more than ${mostBytes / 1e9} GB. ${advice}`);
}

/**
 * Names the file if the work on it fails.
 * @template Result
 * @param {Arrival} arrival
 * @param {(content: ArrayBuffer) => Result} work
 */
async function withContent(arrival, work) {
    try {
        return await work(await arrival.read());
    } catch (error) {
        throw new Error(`${arrival.path} cannot be read: ${messageOf(error)}`, { cause: error });
    }
}

/**
 * Replaces each zip by a folder of its name.
 * @param {Arrival[]} arrivals
 */
async function withZipsOpened(arrivals) {
    /** @type {Arrival[]} */
    let opened = [];
    for (const arrival of arrivals) {
        if (!/\.zip$/i.test(arrival.path)) {
            opened.push(arrival);
            continue;
        }
        const inside = tidied(await withContent(arrival, (content) => listZip(new Blob([content]))));
        opened = opened.concat(inside.map((entry) => ({ ...entry, path: `${arrival.path}/${entry.path}` })));
        checkSize(opened);
    }
    return opened;
}

/**
 * @param {Arrival[]} given
 * @param {string} folder Where the files are to go.
 * @param {import('./dom.js').Progress} progress
 * @returns {Promise<import('./files.js').StoredFile[]>}
 */
export async function readArrivals(given, folder, progress) {
    let arrivals = tidied(given);
    checkSize(arrivals);
    for (let depth = 0; depth < deepestZip; ++depth) arrivals = await withZipsOpened(arrivals);
    checkSize(arrivals);
    if (arrivals.length === 0) throw new Error('There is no file in that.');
    const files = [];
    for (const arrival of arrivals) {
        progress(`Reading ${arrival.path}`, files.length / arrivals.length);
        const bytes = await withContent(arrival, (content) => new Uint8Array(content));
        files.push({ path: `${folder}/${arrival.path}`, bytes });
    }
    return files;
}
