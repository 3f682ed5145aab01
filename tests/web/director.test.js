// A user's game, in game/, built against the installed package.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { difference, isOrange, share, Tab, until } from './browser.js';

const small = { viewport: { width: 400, height: 300 } };

async function openGame(t, device = small) {
    const tab = await Tab.open(t, 'tests/game/site/', device);
    await until('it runs', () => tab.printed.length > 0);
    await tab.frames();
    return tab;
}

test('a game fills the page and follows its size and pixel ratio, with the variables of main alive', async (t) => {
    const tab = await openGame(t, { ...small, deviceScaleFactor: 1.5 });
    assert.deepEqual(tab.printed, ['screen 600 450 1.5']);
    assert.equal(await tab.page.title(), 'Input & Co');
    assert.ok(share(await tab.picture(), isOrange) > 0.01);

    await tab.page.setViewportSize({ width: 200, height: 500 });
    await tab.prints('screen 300 750 1.5');
    const metrics = { width: 200, height: 500, deviceScaleFactor: 2, mobile: false };
    await tab.session.send('Emulation.setDeviceMetricsOverride', metrics);
    await tab.prints('screen 400 1000 2');
});

test('a canvas that no style sizes gets the size of the options', async (t) => {
    const prepare = (page) => page.route('**/site/', async (route) => {
        const response = await route.fetch();
        await route.fulfill({ response, body: (await response.text()).replace(/<style>[^]*<\/style>/, '') });
    });
    const tab = await openGame(t, { ...small, deviceScaleFactor: 2, prepare });
    assert.deepEqual(tab.printed, ['screen 640 400 2']);
});

test('keys, the mouse and a gamepad arrive, in pixels with Y up', async (t) => {
    const tab = await openGame(t, { ...small, deviceScaleFactor: 2 });
    const { keyboard, mouse } = tab.page;
    for (const [name, number] of Object.entries({ KeyB: 1, Digit9: 35, F10: 45, ArrowDown: 58, BracketRight: 73 })) {
        await keyboard.press(name);
        await tab.prints(`key up ${number}`);
    }
    await keyboard.press('Shift+KeyA');
    await tab.prints('text A');
    await keyboard.down('ControlRight');
    await tab.prints('key down 75');
    await tab.page.locator('canvas').blur();
    await tab.prints('key up 75');
    await keyboard.up('ControlRight');

    await mouse.click(10, 20);
    await tab.prints('left 20 560');
    await mouse.click(390, 290, { button: 'right' });
    await tab.prints('right 780 20');
    await mouse.wheel(0, -400);
    await until('it scrolls away', () => tab.printed.some((line) => /^scroll [1-9]/.test(line)));

    await tab.page.evaluate(() => {
        const buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: i === 3, value: 0 }));
        const pad = { index: 0, id: 'Pad', connected: true, mapping: 'standard', buttons, axes: [0, -1, 0, 0] };
        navigator.getGamepads = () => [pad];
    });
    await tab.prints('north 0 1');
});

test('fingers tap, drag and pinch', async (t) => {
    const tab = await openGame(t, { ...small, deviceScaleFactor: 2, hasTouch: true });
    await tab.page.touchscreen.tap(100, 50);
    await tab.prints('tap 200 500');
    assert.ok(!tab.printed.some((line) => line.startsWith('left')));
    await tab.swipe([[[100, 200], [300, 100]]]);
    await tab.prints('drag 600 400');
    await tab.swipe([[[180, 150], [100, 150]], [[220, 150], [300, 150]]], 'touchCancel');
    await tab.prints('spread');
    await tab.prints('cancelled');
});

test('after a lost context the game draws as before', async (t) => {
    const tab = await openGame(t);
    const before = await tab.picture();
    for (let round = 0; round < 2; ++round) {
        await tab.loseAndRestoreContext();
        await tab.prints('restored');
        await tab.frames();
        assert.equal(difference(await tab.picture(), before), 0);
    }
});

test('the page says why a game has ended', async (t) => {
    for (const [key, reason] of [['q', 'The game has ended'], ['m', 'missing.c3b: no such file']]) {
        const tab = await openGame(t);
        await tab.page.keyboard.press(key);
        await tab.page.getByText(reason).waitFor();
    }
    const prepare = (page) => page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    const tab = await Tab.open(t, 'tests/game/site/', { ...small, prepare });
    await tab.page.getByText('this browser has no WebGL 2').waitFor();
    await tab.prints('destroyed');
});
