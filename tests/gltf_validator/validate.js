// usage: node validate.js FILE...   Exits 1 if a file has an error.
'use strict';

const fs = require('fs/promises');
const path = require('path');
const validator = require('gltf-validator');

const errorSeverity = 0;

/** @param {string} file @returns {Promise<Uint8Array>} */
async function read(file) {
    return new Uint8Array(await fs.readFile(file));
}

/** @param {string} file @returns {Promise<boolean>} */
async function isValid(file) {
    const { issues } = await validator.validateBytes(await read(file), {
        maxIssues: 0,
        externalResourceFunction: (uri) => read(path.join(path.dirname(file), decodeURIComponent(uri))),
    });
    for (const issue of issues.messages.filter(({ severity }) => severity === errorSeverity).slice(0, 3)) {
        console.error(`${file}: ${issue.pointer}: ${issue.message}`);
    }
    return issues.numErrors === 0;
}

/** @param {string[]} files @returns {Promise<void>} */
async function main(files) {
    let valid = 0;
    for (const file of files) valid += (await isValid(file)) ? 1 : 0;
    console.log(`${valid} of ${files.length} glTF files are valid`);
    process.exitCode = valid > 0 && valid === files.length ? 0 : 1;
}

main(process.argv.slice(2));
