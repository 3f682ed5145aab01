// Small helpers for the page's elements.

/**
 * @template {Element} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function find(selector, kind) {
    const element = document.querySelector(selector);
    if (!(element instanceof kind)) throw new Error(`The page lacks ${selector}`);
    return element;
}

/**
 * Shows a message in an element's paragraph, without the folders in which the page keeps files. An empty one hides it.
 * @param {string} selector
 * @param {string} text
 */
export function showText(selector, text) {
    find(`${selector} p`, HTMLElement).textContent = withoutFolders(text);
    find(selector, HTMLElement).hidden = text === '';
}

/** @param {string} text */
export function withoutFolders(text) {
    return text.replace(/\/dropped\/\d+\/|\/output\//g, '');
}

/** @typedef {(text: string, fraction?: number) => void} Progress Without a fraction, the bar only moves. */

/**
 * @param {string} selector
 * @returns {Progress}
 */
export function progressIn(selector) {
    const bar = find(`${selector} progress`, HTMLProgressElement);
    return (text, fraction) => {
        showText(selector, text);
        if (fraction === undefined) bar.removeAttribute('value');
        else bar.value = fraction;
    };
}

/** @param {unknown} error */
export function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}

/** @param {string} name @param {Blob} content */
export function download(name, content) {
    const secondsToKeep = 60;
    const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(content), download: name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), secondsToKeep * 1000);
}
