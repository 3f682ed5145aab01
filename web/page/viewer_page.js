// Joins the viewer's module to the elements around its canvas.

import { download, find, messageOf, progressIn, showText } from './dom.js';
import { droppedFiles, pickedFiles, readPendingFiles } from './drops.js';
import { ExportDialog } from './export_dialog.js';
import { fetchBytes } from './fetching.js';
import { nameOf, writeFiles } from './files.js';
import { runJob } from './jobs.js';

export const fontFolder = '/usr/share/fonts';

export class ViewerPage {
    #module;
    #address;
    #progress = progressIn('#progress');
    #cancel = find('#progress button', HTMLButtonElement);
    #askExport = find('#ask-export', HTMLButtonElement);
    #exportDialog = new ExportDialog((extension, stock) => this.#call('startExport', extension, stock));
    #import = new AbortController();
    #dropCount = 0;
    #model = '';
    #loading = '';

    /**
     * What the module can tell the page, by topic. Those that tell a state come when it changes.
     * @type {Record<string, (text: string) => unknown>}
     */
    #topics = {
        picture: (box) => {
            const [left, top, width, height] = box.split(' ').map((number) => `${number}px`);
            Object.assign(find('#messages', HTMLElement).style, { left, top, width, height });
        },
        model: (path) => this.#showState(path, this.#loading),
        loading: (name) => {
            this.#showState(this.#model, name);
            if (!name) this.#abandonImport();
            this.#progress(name && `Opening ${name}`);
        },
        error: (text) => showText('#error', text),
        missing: (lines) => showText('#missing', lines),
        hint: (text) => showText('#hint', text),
        askWhatToOpen: () => find('#files', HTMLInputElement).click(),
        askHowToExport: () => this.#exportDialog.open(this.#model),
        import: (folders) => this.#runImport(folders.split('\n')),
        export: (folders) => this.#exportDialog.run(this.#module.FS, folders.split('\n')),
        download: (path) => {
            download(nameOf(path), new Blob([this.#module.FS.readFile(path)]));
            this.#module.FS.unlink(path);
        },
        needsFont: async (name) => {
            const bytes = await fetchBytes(`on-demand/${name}`);
            writeFiles(this.#module.FS, [{ path: `${fontFolder}/${name}`, bytes }]);
            this.#call('noteNewFont');
        },
    };

    /** @param {StartedModule} module */
    constructor(module) {
        this.#module = module;
        let failure = '';
        module.onMessage = (_topic, text) => (failure = text);
        this.#address = module.ccall('openViewer', 'number', [], []);
        if (!this.#address) throw new Error(failure);
        module.onMessage = async (topic, text) => {
            try {
                await this.#topics[topic](text);
            } catch (error) {
                showText('#error', messageOf(error));
            }
        };
        this.#listenToButtons();
        this.#listenToDrops();
        const step = () => {
            this.#call('stepViewer');
            requestAnimationFrame(step);
        };
        requestAnimationFrame(step);
    }

    /** @param {import('./drops.js').PendingFile[] | Promise<import('./drops.js').PendingFile[]>} pendingFiles */
    async open(pendingFiles) {
        const folder = `/dropped/${++this.#dropCount}`;
        this.#exportDialog.close();
        this.#dismissError();
        this.#progress('Reading');
        try {
            writeFiles(this.#module.FS, await readPendingFiles(await pendingFiles, folder, this.#progress));
            this.#progress('Opening');
            // Reading a large model holds the page up, so the message must be on the screen first.
            await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
            this.#call('receiveDrop', folder);
            await new Promise(requestAnimationFrame);
        } catch (error) {
            showText('#error', messageOf(error));
        }
        if (!this.#loading) this.#progress('');
        find('canvas', HTMLElement).focus();
    }

    /** @param {string} name A function of ../viewer/main.cpp. @param {...(string | boolean)} values */
    #call(name, ...values) {
        this.#module.ccall(name, null, ['number', ...values.map((value) => typeof value)], [this.#address, ...values]);
    }

    /** @param {string} model @param {string} loading */
    #showState(model, loading) {
        this.#model = model;
        this.#loading = loading;
        this.#askExport.disabled = !model || loading !== '';
    }

    #dismissError() {
        showText('#error', '');
        this.#call('dismissError');
    }

    #abandonImport() {
        this.#import.abort();
        this.#import = new AbortController();
        this.#cancel.hidden = true;
    }

    /** @param {string[]} folders */
    async #runImport(folders) {
        this.#abandonImport();
        const job = this.#import;
        // Wait for the end of the viewer's frame, by which the page knows the name of the file.
        await Promise.resolve();
        const options = { label: `Importing ${this.#loading}`, progress: this.#progress, signal: job.signal };
        this.#cancel.hidden = false;
        let failure = '';
        try {
            const { files } = await runJob(this.#module.FS, folders, options);
            writeFiles(this.#module.FS, files);
        } catch (error) {
            failure = messageOf(error);
        }
        if (job !== this.#import) return;
        this.#cancel.hidden = true;
        this.#call('finishImport', failure);
    }

    #listenToButtons() {
        for (const kind of ['files', 'folder']) {
            const input = find(`#${kind}`, HTMLInputElement);
            const button = find(`#open-${kind}`, HTMLButtonElement);
            button.disabled = false;
            button.addEventListener('click', () => input.click());
            input.addEventListener('change', () => {
                if (input.files?.length) this.open(pickedFiles(input.files));
                // Otherwise the same file could not be picked again.
                input.value = '';
            });
        }
        this.#askExport.addEventListener('click', () => this.#exportDialog.open(this.#model));
        this.#cancel.addEventListener('click', () => this.#import.abort(new Error('the import was cancelled')));
        find('#error button', HTMLElement).addEventListener('click', () => this.#dismissError());
        find('#missing button', HTMLElement).addEventListener('click', () => showText('#missing', ''));
        // F5 reloads the model here, and must not also reload the page, which would forget all that was dropped.
        find('canvas', HTMLElement).addEventListener('keydown', (event) => {
            if (event.code === 'F5') event.preventDefault();
        });
    }

    #listenToDrops() {
        const zone = find('#drop-zone', HTMLElement);
        /** @param {DragEvent} event */
        const accept = (event) => {
            event.preventDefault();
            zone.hidden = !event.dataTransfer?.types.includes('Files');
        };
        addEventListener('dragenter', accept);
        addEventListener('dragover', accept);
        addEventListener('dragleave', (event) => (zone.hidden ||= event.relatedTarget === null));
        addEventListener('drop', (event) => {
            event.preventDefault();
            zone.hidden = true;
            if (event.dataTransfer?.types.includes('Files')) this.open(droppedFiles(event.dataTransfer));
        });
    }
}
