import assert from 'node:assert/strict';
import { test } from 'node:test';

import { share, Tab, until } from './browser.js';

test('the arena is played with a finger, from its title into a fight', async (t) => {
    // A third of its design's size, since SwiftShader is slow.
    const tab = await Tab.open(t, 'site/arena/', { viewport: { width: 320, height: 180 }, hasTouch: true });
    const isGold = (red, green, blue) => red > 240 && green > 180 && green < 220 && blue < 100;
    await until('the title shows its button', async () => share(await tab.picture(), isGold) > 0.015);

    await tab.page.touchscreen.tap(160, 113);
    const bar = { x: 9, y: 9, width: 75, height: 2 };
    const health = async () => share(await tab.picture(bar), (red, green) => red > 215 && green < 90);
    await until('the fight shows a full bar of health', async () => (await health()) === 1);

    // The foes keep still until the hero comes near.
    await tab.touch('touchStart', [{ x: 60, y: 150 }]);
    await tab.touch('touchMove', [{ x: 60, y: 100 }]);
    await until('the hero has walked into a blow', async () => (await health()) < 1);
    await tab.touch('touchEnd');
    await tab.keep('arena');
    assert.deepEqual(tab.printed, []);
    assert.ok(await tab.page.locator('#cover').isHidden());
});
