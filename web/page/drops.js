// Turns what the user drops or picks, be it files, folders or zips, into plain files.

import { messageOf } from './dom.js';
import { listZip } from './zips.js';

/** @typedef {{path: string, size: number, read: () => Promise<ArrayBuffer>}} PendingFile A file not yet read. */

const mostBytes = 1e9;
const mostFiles = 20_000;
/** Model shops put one zip into another. */
const deepestZip = 2;

/** @param {string} path @param {File} file @returns {PendingFile} */
function pendingFileOf(path, file) {
    return { path, size: file.size, read: () => file.arrayBuffer() };
}

/** @param {Iterable<File>} files */
export function pickedFiles(files) {
    return [...files].map((file) => pendingFileOf(file.webkitRelativePath || file.name, file));
}

/**
 * @param {FileSystemEntry} entry
 * @param {PendingFile[]} pendingFiles
 */
async function collect(entry, pendingFiles) {
    if (entry.name.startsWith('.') || pendingFiles.length > mostFiles) return;
    if (entry.isFile) {
        const file = await new Promise((done, failed) => /** @type {FileSystemFileEntry} */ (entry).file(done, failed));
        pendingFiles.push(pendingFileOf(entry.fullPath, file));
        return;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    for (;;) {
        /** @type {FileSystemEntry[]} */
        const batch = await new Promise((done, failed) => reader.readEntries(done, failed));
        if (batch.length === 0) return;
        for (const child of batch) await collect(child, pendingFiles);
    }
}

/**
 * Call it within the drop event, after which the browser withdraws the items.
 * @param {DataTransfer} transfer
 */
export async function droppedFiles(transfer) {
    const items = [...transfer.items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
    /** @type {PendingFile[]} */
    const pendingFiles = [];
    for (const { entry, file } of items) {
        if (entry?.isDirectory) await collect(entry, pendingFiles);
        else if (file) pendingFiles.push(pendingFileOf(file.name, file));
    }
    return pendingFiles;
}

/**
 * Makes paths relative, with no way up, and leaves out what macOS and editors hide among the user's files.
 * @param {PendingFile[]} pendingFiles
 */
function tidied(pendingFiles) {
    return pendingFiles.flatMap((pending) => {
        const names = pending.path.split(/[\\/]/).filter((name) => !['', '.', '..'].includes(name));
        const isHidden = names.length === 0 || names.some((name) => name.startsWith('.') || name === '__MACOSX');
        return isHidden ? [] : [{ ...pending, path: names.join('/') }];
    });
}

/** @param {PendingFile[]} pendingFiles */
function checkSize(pendingFiles) {
    const advice = 'Choose only the model and its textures.';
    const bytes = pendingFiles.reduce((sum, { size }) => sum + size, 0);
    if (pendingFiles.length > mostFiles) throw new Error(`These are more than ${mostFiles} files. ${advice}`);
    if (bytes > mostBytes) throw new Error(`These files take more than ${mostBytes / 1e9} GB. ${advice}`);
}

/**
 * Names the file if the work on it fails.
 * @template Result
 * @param {PendingFile} pending
 * @param {(content: ArrayBuffer) => Result} work
 */
async function withContent(pending, work) {
    try {
        return await work(await pending.read());
    } catch (error) {
        throw new Error(`${pending.path} cannot be read: ${messageOf(error)}`, { cause: error });
    }
}

/**
 * Replaces each zip by a folder of its name.
 * @param {PendingFile[]} pendingFiles
 */
async function withZipsOpened(pendingFiles) {
    /** @type {PendingFile[]} */
    let opened = [];
    for (const pending of pendingFiles) {
        if (!/\.zip$/i.test(pending.path)) {
            opened.push(pending);
            continue;
        }
        const inside = tidied(await withContent(pending, (content) => listZip(new Blob([content]))));
        opened = opened.concat(inside.map((entry) => ({ ...entry, path: `${pending.path}/${entry.path}` })));
        checkSize(opened);
    }
    return opened;
}

/**
 * @param {PendingFile[]} given
 * @param {string} folder Where the files are to go.
 * @param {import('./dom.js').Progress} progress
 * @returns {Promise<import('./files.js').StoredFile[]>}
 */
export async function readPendingFiles(given, folder, progress) {
    let pendingFiles = tidied(given);
    checkSize(pendingFiles);
    for (let depth = 0; depth < deepestZip; ++depth) pendingFiles = await withZipsOpened(pendingFiles);
    checkSize(pendingFiles);
    if (pendingFiles.length === 0) throw new Error('There is no file in that.');
    const files = [];
    for (const pending of pendingFiles) {
        progress(`Reading ${pending.path}`, files.length / pendingFiles.length);
        const bytes = await withContent(pending, (content) => new Uint8Array(content));
        files.push({ path: `${folder}/${pending.path}`, bytes });
    }
    return files;
}
