// Fetches the site's own files.

/**
 * @param {string} name Relative to the page.
 * @param {string} [label] What to call the wait.
 * @param {import('./dom.js').Progress} [progress]
 * @param {AbortSignal} [signal]
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function fetchBytes(name, label = '', progress = () => {}, signal = undefined) {
    progress(label);
    const response = await fetch(name, { signal }).catch(() => null);
    signal?.throwIfAborted();
    if (!response?.ok || !response.body) throw new Error(`${name} could not be fetched; check the connection`);
    // The length of a compressed response says nothing of the bytes that arrive here.
    const total = response.headers.has('Content-Encoding') ? 0 : Number(response.headers.get('Content-Length'));
    let received = 0;
    const counter = new TransformStream({
        transform(chunk, output) {
            received += chunk.length;
            progress(`${label} (${(received / 1e6).toFixed(1)} MB)`, total > 0 ? received / total : undefined);
            output.enqueue(chunk);
        },
    });
    return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
}
