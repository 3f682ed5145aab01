// The dialog that exports the model as a download.

import { download, find, messageOf, progressIn, withoutFolders } from './dom.js';
import { nameOf, outputFolder } from './files.js';
import { runJob } from './jobs.js';
import { makeZip } from './zips.js';

export class ExportDialog {
    #dialog = find('#export', HTMLDialogElement);
    #asC3b = find('#as-c3b', HTMLInputElement);
    #stock = find('#stock', HTMLInputElement);
    #options = find('#export-options', HTMLFieldSetElement);
    #start = find('#start-export', HTMLButtonElement);
    #report = find('#export-report', HTMLElement);
    #progress = progressIn('#export-progress');
    #job = new AbortController();
    #modelName = '';

    /** @param {(extension: string, stock: boolean) => void} startExport Has the viewer write a job, for `run`. */
    constructor(startExport) {
        this.#options.addEventListener('change', () => (this.#stock.disabled = !this.#asC3b.checked));
        this.#start.addEventListener('click', () => {
            startExport(this.#asC3b.checked ? '.c3b' : '.glb', this.#asC3b.checked && this.#stock.checked);
        });
        find('#close-export', HTMLElement).addEventListener('click', () => this.close());
        this.#dialog.addEventListener('close', () => {
            this.#job.abort();
            find('canvas', HTMLElement).focus();
        });
    }

    /** @param {string} model */
    open(model) {
        this.#modelName = nameOf(model);
        find('#export-name', HTMLElement).textContent = this.#modelName;
        this.#report.hidden = true;
        this.#dialog.showModal();
    }

    close() {
        this.#dialog.close();
    }

    /** @param {ModuleFiles} disk @param {string[]} folders */
    async run(disk, folders) {
        const { signal } = (this.#job = new AbortController());
        this.#report.hidden = this.#options.disabled = this.#start.disabled = true;
        try {
            const options = { label: 'Converting', progress: this.#progress, signal };
            const { report, files } = await runJob(disk, folders, options);
            const named = files.map(({ path, bytes }) => ({ path: path.slice(outputFolder.length + 1), bytes }));
            const name = named.length === 1 ? named[0].path : this.#modelName.replace(/(\.[^.]*)?$/, '.zip');
            download(name, named.length === 1 ? new Blob([named[0].bytes]) : await makeZip(named));
            const content = named.length === 1 ? '' : `, with ${named.map(({ path }) => path).join(', ')}`;
            // The report's first line names the output, and the others say what was changed.
            this.#showReport(`Downloaded ${name}${content}`, report.split('\n').slice(1), false);
        } catch (error) {
            if (!signal.aborted) this.#showReport(`Nothing was exported: ${messageOf(error)}`, [], true);
        } finally {
            this.#progress('');
            this.#options.disabled = this.#start.disabled = false;
        }
    }

    /** @param {string} headline @param {string[]} lines @param {boolean} failed */
    #showReport(headline, lines, failed) {
        const items = lines.map((line) => {
            const className = line.startsWith('Warning') ? 'warning' : '';
            return Object.assign(document.createElement('li'), { textContent: withoutFolders(line), className });
        });
        find('#export-report strong', HTMLElement).textContent = withoutFolders(headline);
        find('#export-report ul', HTMLElement).replaceChildren(...items);
        this.#report.classList.toggle('failed', failed);
        this.#report.hidden = false;
    }
}
