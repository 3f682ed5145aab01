// The viewer's page, as an artist uses it.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

import { build, desktop, difference, isOrange, phone, require, root, scratch, share, Tab, until } from './browser.js';

const zip = require('@zip.js/zip.js');
zip.configure({ useWebWorkers: false });

const heroFbx = fs.readFileSync(path.join(root, 'models/source/hero.fbx'));
const heroPng = fs.readFileSync(path.join(root, 'models/hero.png'));
const triangleObj = 'v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvn 0 0 1\nf 1/1/1 2/1/1 3/1/1\n';

/** Writes the files into a new folder, and returns their paths. */
function write(t, files) {
    const folder = scratch(t);
    return Object.entries(files).map(([name, content]) => {
        fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
        fs.writeFileSync(path.join(folder, name), content);
        return path.join(folder, name);
    });
}

async function zipOf(files, options) {
    const writer = new zip.ZipWriter(new zip.Uint8ArrayWriter(), options);
    for (const [name, bytes] of Object.entries(files)) await writer.add(name, new zip.Uint8ArrayReader(bytes));
    return writer.close();
}

async function unzip(file) {
    const entries = await new zip.ZipReader(new zip.BlobReader(await fs.openAsBlob(file))).getEntries();
    for (const entry of entries) {
        fs.writeFileSync(path.join(path.dirname(file), entry.filename), new Uint8Array(await entry.arrayBuffer()));
    }
    return entries.map(({ filename }) => filename).sort();
}

function info(file, ...options) {
    return JSON.parse(execFileSync(process.env.S3D_INFO, [file, '--json', ...options]));
}

class Viewer {
    static async open(t, device = desktop) {
        const tab = await Tab.open(t, 'site/', device);
        const viewer = Object.assign(new Viewer(), { t, tab, page: tab.page });
        // SwiftShader takes a second for the ground and its shadow, and at rest the viewer draws nothing.
        await tab.page.locator('#open-files:enabled').waitFor();
        await tab.page.keyboard.press('g');
        await viewer.shows('hero.c3b - idle');
        await tab.page.keyboard.press('Space');
        await tab.frames();
        return viewer;
    }

    async shows(title) {
        await until(`it shows ${title}`, async () => (await this.page.title()).startsWith(`${title} - `));
        await this.page.locator('#progress').waitFor({ state: 'hidden' });
        await this.tab.frames();
    }

    async fails(pattern) {
        await this.page.locator('#error').getByText(pattern).waitFor();
    }

    /** The part of the canvas that shows the model. */
    async picture() {
        return this.tab.picture(await this.page.locator('#messages').boundingBox());
    }

    async fur() {
        return share(await this.picture(), isOrange);
    }

    /** Returns the path of the download. */
    async export(format, { stock = false } = {}) {
        const { page } = this;
        await page.getByRole('button', { name: 'Export' }).click();
        await page.getByRole('radio', { name: new RegExp(`^${format}`) }).check();
        if (format === 'c3b') await page.getByRole('checkbox', { name: '--stock' }).setChecked(stock);
        const [download] = await Promise.all([
            page.waitForEvent('download'),
            page.getByRole('button', { name: 'Download' }).click(),
        ]);
        const file = path.join(scratch(this.t), download.suggestedFilename());
        await download.saveAs(file);
        await page.getByText(`Downloaded ${download.suggestedFilename()}`).waitFor();
        await this.tab.keep('export');
        await page.getByRole('button', { name: 'Close' }).click();
        return file;
    }
}

test('it opens on the hero, with less than 2 MB and without the converter', async (t) => {
    const viewer = await Viewer.open(t);
    await viewer.page.keyboard.press('g');
    await viewer.tab.frames(6);
    assert.ok((await viewer.fur()) > 0.01);
    await viewer.tab.keep('desktop');

    const names = [...new Set(viewer.tab.requested)];
    const files = names.map((name) => path.join(build, name.replace(/\/$/, '/index.html')));
    const bytes = files.reduce((sum, file) => sum + gzipSync(fs.readFileSync(file)).length, 0);
    t.diagnostic(`The first load is ${bytes} bytes with gzip`);
    assert.ok(files.some((file) => file.endsWith('viewer.wasm')) && !files.some((file) => file.includes('on-demand')));
    assert.ok(bytes < 2_000_000);

    const before = await viewer.picture();
    await viewer.tab.loseAndRestoreContext();
    await until('it is drawn again', async () => difference(await viewer.picture(), before) === 0);

    const [screenshot] = await Promise.all([viewer.page.waitForEvent('download'), viewer.page.keyboard.press('p')]);
    assert.ok(share(require('pngjs').PNG.sync.read(fs.readFileSync(await screenshot.path())), isOrange) > 0.01);
});

test('an FBX is dropped with its texture, played, and exported as c3b and GLB', async (t) => {
    const viewer = await Viewer.open(t);
    const [fbx, png] = write(t, { '狐狸 fox.fbx': heroFbx, 'hero.png': heroPng });
    await viewer.tab.drop(fbx, png);
    await viewer.shows('狐狸 fox.fbx');
    assert.ok((await viewer.fur()) > 0.01);
    await until('it has a font for the name', () => viewer.tab.requested.some((name) => name.endsWith('.ttc')));

    const { clips, triangles, bones, pose } = info(fbx, '--clip', 'run', '--time', '0.2');
    await viewer.page.keyboard.press('ArrowDown');
    await viewer.shows(`狐狸 fox.fbx - ${clips[1].name}`);
    await viewer.page.keyboard.press('Space');
    await viewer.tab.frames(6);
    const moment = await viewer.picture();
    await until('the clip moves', async () => difference(await viewer.picture(), moment) > 0.01);
    await viewer.page.keyboard.press('Space');
    await viewer.tab.keep('fbx');

    const archive = await viewer.export('c3b');
    assert.deepEqual(await unzip(archive), ['hero.png', '狐狸 fox.c3b']);
    for (const file of [archive.replace(/zip$/, 'c3b'), await viewer.export('GLB')]) {
        const read = info(file, '--clip', 'run', '--time', '0.2');
        assert.deepEqual(read.warnings, []);
        assert.equal(read.triangles, triangles);
        // In a c3b, the root of an animated tree is a bone too.
        assert.equal(read.bones, file.endsWith('.c3b') ? bones + 1 : bones);
        assert.deepEqual(read.clips.map(({ name }) => name), clips.map(({ name }) => name));
        assert.equal(read.materials[0].textures.length, 1);
        const stray = Math.hypot(...pose.centroid.map((value, axis) => read.pose.centroid[axis] - value));
        assert.ok(stray < 1e-3 * pose.max[1]);
    }
});

test('the tick box is --stock', async (t) => {
    const viewer = await Viewer.open(t);
    const colored = 'v 0 0 0 1 0 0\nv 1 0 0 0 1 0\nv 0 1 0 0 0 1\nf 1 2 3\n';
    await viewer.tab.drop(...write(t, { 'rainbow.obj': colored }));
    await viewer.shows('rainbow.obj');
    const plain = await viewer.export('c3b');
    const stock = await viewer.export('c3b', { stock: true });

    // The engine draws no vertex colours, so they are painted into the texture.
    assert.deepEqual(await unzip(plain), ['color-ffffffff.png', 'rainbow.c3b']);
    assert.deepEqual(await unzip(stock), ['color-ffffffff-painted.png', 'rainbow.c3b']);
});

test('textures are found anywhere in a folder or a zip, and may follow later', async (t) => {
    const viewer = await Viewer.open(t);
    const { page, tab } = viewer;
    const [deep] = write(t, { 'fox/source/a.fbx': heroFbx, 'fox/textures/HERO.PNG': heroPng });
    await tab.drop(path.resolve(deep, '../..'));
    await viewer.shows('a.fbx');
    assert.ok((await viewer.fur()) > 0.01);
    assert.equal((await unzip(await viewer.export('c3b'))).length, 2);

    const inner = await zipOf({ '../b.fbx': heroFbx, '__MACOSX/._b.fbx': heroPng });
    const [archive] = write(t, { 'fox.zip': await zipOf({ 'source/fox.zip': inner, 'textures/hero.png': heroPng }) });
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByText('Open files').click()]);
    await chooser.setFiles(archive);
    await viewer.shows('b.fbx');
    assert.ok((await viewer.fur()) > 0.01);

    const inGbk = { useUnicodeFileNames: false, encodeText: () => Buffer.from('d6d0cec42e6f626a', 'hex') };
    await tab.drop(...write(t, { 'gbk.zip': await zipOf({ name: Buffer.from(triangleObj) }, inGbk) }));
    await viewer.shows('中文.obj');

    const [bare, late] = write(t, { 'c.fbx': heroFbx, 'hero.png': heroPng });
    await tab.drop(bare);
    await page.locator('#missing').getByText('hero.png').waitFor();
    await tab.keep('missing');
    await tab.drop(late);
    await page.locator('#missing').waitFor({ state: 'hidden' });
    await until('the texture shows', async () => (await viewer.fur()) > 0.01);
    assert.deepEqual(await unzip(await viewer.export('c3b')), ['c.c3b', 'hero.png']);
});

test('a broken file gets a message that names it, and costs nothing else', async (t) => {
    const viewer = await Viewer.open(t);
    const broken = {
        'cut.fbx': [heroFbx.subarray(0, 5000), /^cut\.fbx: byte \d+: /],
        'cut.c3b': [fs.readFileSync(path.join(root, 'models/hero.c3b')).subarray(0, 900), /^cut\.c3b: byte \d+: /],
        'empty.dae': ['<COLLADA/>', /^empty\.dae: /],
        'torn.zip': [(await zipOf({ 'a.fbx': heroFbx })).subarray(0, 999), /^torn\.zip cannot be read: /],
        'notes.txt': ['no model', /^notes\.txt: /],
    };
    for (const [name, [content, message]] of Object.entries(broken)) {
        await viewer.tab.drop(...write(t, { [name]: content }));
        await viewer.fails(message);
        await viewer.shows('hero.c3b');
    }
    assert.ok((await viewer.fur()) > 0.01);
    await viewer.tab.keep('broken');
    await viewer.tab.drop(...write(t, { 'good.obj': triangleObj }));
    await viewer.shows('good.obj');
    assert.ok(await viewer.page.locator('#error').isHidden());
});

test('a crash or a hang of the converter costs one file', async (t) => {
    const viewer = await Viewer.open(t, { ...desktop, prepare: (page) => page.clock.install() });
    const { page, tab } = viewer;
    const [crashing, hanging, cancelled, good] = write(t, {
        'crash.fbx': heroFbx, 'hang.fbx': heroFbx, 'slow.fbx': heroFbx, 'good.fbx': heroFbx,
    });
    const replaceConverter = (body) => page.context().route('**/converter.js', (route) => {
        return route.fulfill({ contentType: 'text/javascript', body: `export default () => { ${body} };` });
    });

    await replaceConverter('throw new WebAssembly.RuntimeError("memory access out of bounds");');
    await tab.drop(crashing);
    await viewer.fails(/^crash\.fbx: the converter crashed/);

    await replaceConverter('for (;;);');
    await tab.drop(hanging);
    await page.getByText('Importing hang.fbx').waitFor();
    await tab.keep('progress');
    await page.clock.fastForward('02:01');
    await viewer.fails(/^hang\.fbx: it was still not done after 2 minutes/);

    await tab.drop(cancelled);
    await page.getByRole('button', { name: 'Cancel' }).click();
    await viewer.fails('slow.fbx: the import was cancelled');
    await until('no worker is left', () => page.workers().length === 0);

    await page.context().unrouteAll();
    await tab.drop(good);
    await viewer.shows('good.fbx');
});

test('on a phone it fits the screen, and takes fingers', async (t) => {
    const viewer = await Viewer.open(t, phone);
    const { page, tab } = viewer;
    await tab.keep('phone');
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), phone.viewport.width);
    assert.equal(await page.locator('canvas').evaluate(({ width }) => width), 2 * phone.viewport.width);
    assert.equal((await page.locator('#messages').boundingBox()).width, phone.viewport.width);

    const fur = await viewer.fur();
    await tab.swipe([[[170, 250], [140, 250]], [[220, 250], [250, 250]]]);
    assert.ok((await viewer.fur()) > 2 * fur);
    const front = await viewer.picture();
    await tab.swipe([[[100, 250], [250, 250]]]);
    assert.ok(difference(await viewer.picture(), front) > 0.1);

    // The list of clips shows the last one only when it is scrolled.
    await page.touchscreen.tap(100, 680);
    await viewer.shows('hero.c3b - walk');
    await tab.swipe([[[200, 730], [200, 620]]]);
    await page.touchscreen.tap(100, 738);
    await viewer.shows('hero.c3b - attack');
});

test('without WebGL 2 it says so, and fetches no module', async (t) => {
    const prepare = (page) => page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    const tab = await Tab.open(t, 'site/', { ...desktop, prepare });
    await tab.page.getByText('It needs WebGL 2').waitFor();
    assert.ok(!tab.requested.some((name) => name.endsWith('.wasm')));
});
