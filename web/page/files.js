// The file system of a WebAssembly module, which lies in memory.

/** @typedef {{path: string, bytes: Uint8Array<ArrayBuffer>}} StoredFile */

// ../job.h has the same names.
export const jobFile = '/job';
export const outputFolder = '/output';

/** @param {string} path */
export function nameOf(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}

/**
 * The file system takes over their bytes.
 * @param {ModuleFiles} disk
 * @param {StoredFile[]} files
 */
export function writeFiles(disk, files) {
    for (const { path, bytes } of files) {
        disk.mkdirTree(path.slice(0, path.lastIndexOf('/')));
        disk.writeFile(path, bytes, { canOwn: true });
    }
}

/**
 * Copies a file, or all below a folder.
 * @param {ModuleFiles} disk
 * @param {string} path
 * @returns {StoredFile[]}
 */
export function readFiles(disk, path) {
    if (!disk.isDir(disk.stat(path).mode)) return [{ path, bytes: disk.readFile(path) }];
    const names = disk.readdir(path).filter((name) => name !== '.' && name !== '..');
    return names.flatMap((name) => readFiles(disk, `${path}/${name}`));
}

/**
 * For moving the files to another thread without a copy.
 * @param {StoredFile[]} files
 */
export function buffersOf(files) {
    return files.map(({ bytes }) => bytes.buffer);
}
