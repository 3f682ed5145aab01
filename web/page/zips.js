// Reads and writes zip files. The library is fetched when it is first needed.

/** @returns {Promise<typeof import('@zip.js/zip.js')>} */
async function loadLibrary() {
    const library = await import(new URL('on-demand/zip.js', import.meta.url).href);
    library.configure({ useWebWorkers: false });
    return library;
}

/**
 * @param {Blob} archive
 * @returns {Promise<import('./drops.js').PendingFile[]>}
 */
export async function listZip(archive) {
    const { BlobReader, ZipReader } = await loadLibrary();
    const entries = await new ZipReader(new BlobReader(archive), { checkSignature: true }).getEntries({
        // drops.js takes the root and every ".." out of each path.
        filenameValidation: 'tolerant',
        // Names that are not UTF-8 most likely come from a Chinese Windows.
        decodeText: (bytes, encoding) => new TextDecoder(encoding === 'cp437' ? 'gbk' : encoding).decode(bytes),
    });
    return entries
        .filter((entry) => !entry.directory)
        .map((entry) => ({ path: entry.filename, size: entry.uncompressedSize, read: () => entry.arrayBuffer() }));
}

/**
 * @param {import('./files.js').StoredFile[]} files
 * @returns {Promise<Blob>}
 */
export async function makeZip(files) {
    const { BlobWriter, Uint8ArrayReader, ZipWriter } = await loadLibrary();
    const writer = new ZipWriter(new BlobWriter('application/zip'));
    for (const { path, bytes } of files) await writer.add(path, new Uint8ArrayReader(bytes));
    return writer.close();
}
