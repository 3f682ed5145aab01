// Runs the tests of tests/render on WebGL.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Tab, until } from './browser.js';

test('the tests that draw pass, and WebGL reports no error', async (t) => {
    const tab = await Tab.open(t, 'tests/pixels/');
    await tab.page.evaluate(async () => {
        const { default: start } = await import('./s3d-tests.js');
        const lines = [];
        const module = await start({ print: (line) => lines.push(line) });
        window.runCatch = (...options) => {
            module.callMain(options);
            return lines.splice(0);
        };
    });
    const runCatch = (...options) => tab.page.evaluate((words) => window.runCatch(...words), options);

    // Catch2 runs only once in a program.
    const report = (await runCatch('--use-colour', 'no', ...(process.env.CATCH_OPTIONS?.split('|') ?? []))).join('\n');
    const [summary, cases] = report.match(/All tests passed \(\d+ assertions in (\d+) test cases\)/) ?? [];
    assert.ok(summary, report);
    assert.ok(Number(cases) > 150, summary);
    t.diagnostic(summary);
});

test('an error of WebGL would be noticed', async (t) => {
    const tab = await Tab.open(t, 'tests/pixels/');
    await tab.page.evaluate(() => {
        const gl = document.createElement('canvas').getContext('webgl2');
        gl.drawArrays(gl.TRIANGLES, 0, 3);
        gl.clear(1);
        gl.getError();
    });
    await until('both errors are reported', () => tab.faults.length === 2);
    tab.faults.length = 0;
});
