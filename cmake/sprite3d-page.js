// Starts a game in the page that sprite3d_add_page makes, and says why if it ends.

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
const cover = /** @type {HTMLElement} */ (document.querySelector('#cover'));
const message = /** @type {HTMLElement} */ (document.querySelector('#message'));
const progress = /** @type {HTMLProgressElement} */ (document.querySelector('progress'));

let running = false;
/** What the program has last written to standard error. It counts as the reason for an end that follows at once. */
let complaint = '';

/** @param {string} reason */
function showEnd(reason) {
    message.textContent = reason || 'The game has ended. Reload the page to play again.';
    progress.hidden = true;
    cover.hidden = false;
}

/** @param {string} line */
function printErr(line) {
    console.error(line);
    complaint = line;
    if (running) setTimeout(() => (complaint = ''));
}

/** @param {string} status Emscripten's, such as "Downloading data... (1024/4096)". */
function setStatus(status) {
    const [, done, all] = status.match(/\((\d+)\/(\d+)\)/) ?? [];
    if (all) progress.value = Number(done) / Number(all);
}

function onStarted() {
    running = true;
    complaint = '';
    cover.hidden = true;
}

addEventListener('error', (event) => showEnd(event.message));
try {
    const { default: start } = await import(new URL('game.js', import.meta.url).href);
    await start({ canvas, printErr, setStatus, onStarted, onStopped: () => showEnd(complaint) });
    if (!running) showEnd(complaint);
} catch (error) {
    showEnd(error instanceof Error ? error.message : String(error));
}
