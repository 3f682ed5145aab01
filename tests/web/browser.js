// Serves build-web on loopback, and opens its pages in Chromium, which draws with ANGLE on SwiftShader.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import { after, before } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

export const root = path.resolve(import.meta.dirname, '../..');
export const build = path.join(root, 'build-web');
export const require = createRequire(path.join(root, 'web/package.json'));
const { chromium } = require('playwright-core');
const { PNG } = require('pngjs');

const patience = 90_000;
const flags = [
    '--use-angle=swiftshader',
    '--enable-unsafe-swiftshader',
    '--disable-gpu-compositing',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
];

export const desktop = { viewport: { width: 900, height: 520 } };
export const phone = { viewport: { width: 390, height: 760 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

let server;
let browser;
export let origin;

function findChromium() {
    const onPath = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, 'chromium'));
    return process.env.CHROMIUM ?? onPath.find((file) => fs.existsSync(file));
}

before(async () => {
    const options = ['-u', '-m', 'http.server', '--bind', '127.0.0.1', '--directory', build, '0'];
    server = spawn('python3', options, { stdio: ['ignore', 'pipe', 'ignore'] });
    const [greeting] = await once(server.stdout, 'data');
    origin = `http://127.0.0.1:${greeting.toString().match(/port (\d+)/)[1]}`;
    browser = await chromium.launch({ executablePath: findChromium(), args: flags });
});

after(async () => {
    await browser?.close();
    server?.kill();
});

/** Asks again and again until the answer is true. */
export async function until(what, check) {
    for (const end = Date.now() + patience; !(await check()); await sleep(50)) {
        assert.ok(Date.now() < end, `timed out waiting until ${what}`);
    }
}

/** A folder that goes when the test ends. */
export function scratch(test) {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'sprite3d-web-'));
    test.after(() => fs.rmSync(folder, { recursive: true }));
    return folder;
}

/** One page. The test fails if WebGL reports an error in it, a script throws, or it asks another host for anything. */
export class Tab {
    printed = [];
    faults = [];
    requested = [];

    static async open(test, address, { prepare, ...device } = desktop) {
        const context = await browser.newContext(device);
        context.setDefaultTimeout(patience);
        const tab = new Tab(await context.newPage());
        tab.session = await context.newCDPSession(tab.page);
        context.on('request', (request) => tab.#noteRequest(request));
        test.after(async () => {
            await context.close();
            assert.deepEqual(tab.faults, []);
        });
        await prepare?.(tab.page);
        await tab.page.goto(`${origin}/${address}`);
        return tab;
    }

    constructor(page) {
        this.page = page;
        page.on('pageerror', (error) => this.faults.push(error.stack ?? error.message));
        page.on('console', (message) => {
            const text = message.text();
            const isOfWebGl = ['warning', 'error'].includes(message.type()) && /WebGL[:-]|\bGL_/.test(text);
            const isHarmless = /CONTEXT_LOST_WEBGL|GPU stall due to ReadPixels/.test(text);
            if (isOfWebGl && !isHarmless) this.faults.push(text);
            if (!isOfWebGl) this.printed.push(text);
        });
    }

    #noteRequest(request) {
        const url = request.url();
        if (url.startsWith('blob:')) return;
        if (request.method() === 'GET' && url.startsWith(`${origin}/`)) this.requested.push(new URL(url).pathname);
        else this.faults.push(`${request.method()} ${url}`);
    }

    /** Waits for a line, and forgets it and all before it. */
    async prints(line) {
        await until(`it prints "${line}"`, () => this.printed.includes(line));
        this.printed.splice(0, this.printed.indexOf(line) + 1);
    }

    async frames(count = 3) {
        await this.page.evaluate(async (left) => {
            while (left-- > 0) await new Promise(requestAnimationFrame);
        }, count);
    }

    /** What is on the screen, in CSS pixels. */
    async picture(clip) {
        return PNG.sync.read(await this.page.screenshot({ clip, scale: 'css' }));
    }

    /** Leaves a screenshot in build-web/screenshots, to look at. */
    async keep(name) {
        await this.page.screenshot({ path: path.join(build, 'screenshots', `${name}.png`) });
    }

    /** Drags files and folders in from the desktop. */
    async drop(...files) {
        const data = { items: [], files, dragOperationsMask: 1 };
        for (const type of ['dragEnter', 'dragOver', 'drop']) {
            await this.session.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
        }
    }

    async touch(type, touchPoints = []) {
        await this.session.send('Input.dispatchTouchEvent', { type, touchPoints });
    }

    /** Puts fingers down at the first of their places, and moves them in steps to the second. */
    async swipe(ways, end = 'touchEnd') {
        const steps = 4;
        for (let step = 0; step <= steps; ++step) {
            const touchPoints = ways.map(([[x0, y0], [x1, y1]], id) => {
                return { id, x: x0 + ((x1 - x0) * step) / steps, y: y0 + ((y1 - y0) * step) / steps };
            });
            await this.touch(step === 0 ? 'touchStart' : 'touchMove', touchPoints);
            await this.frames(1);
        }
        await this.touch(end);
        await this.frames(4);
    }

    async loseAndRestoreContext() {
        await this.page.evaluate(async () => {
            const canvas = document.querySelector('canvas');
            const event = (type) => new Promise((resolve) => canvas.addEventListener(type, resolve, { once: true }));
            const switcher = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
            switcher.loseContext();
            await event('webglcontextlost');
            for (let frame = 0; frame < 3; ++frame) await new Promise(requestAnimationFrame);
            switcher.restoreContext();
            await event('webglcontextrestored');
        });
    }
}

/** The share of the pixels whose red, green and blue pass a check. */
export function share({ data }, check) {
    let count = 0;
    for (let at = 0; at < data.length; at += 4) count += check(data[at], data[at + 1], data[at + 2], at) ? 1 : 0;
    return count / (data.length / 4);
}

export function difference(first, second) {
    return share(first, (...pixel) => [0, 1, 2].some((i) => Math.abs(pixel[i] - second.data[pixel[3] + i]) > 8));
}

/** The hero's fur. */
export function isOrange(red, green, blue) {
    return red > 150 && green > 0.35 * red && green < 0.7 * red && blue < 0.3 * red;
}
