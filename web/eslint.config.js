import js from '@eslint/js';
import globals from 'globals';

export default [
    js.configs.recommended,
    {
        languageOptions: { globals: { ...globals.browser, ...globals.node } },
        rules: {
            eqeqeq: 'error',
            'max-len': ['error', 120],
            'max-lines-per-function': ['error', 70],
            'no-shadow': 'error',
            'no-var': 'error',
            'prefer-const': 'error',
        },
    },
    // Emscripten's linker provides the globals of these files, and tsc checks them against web/types/linker.d.ts.
    { files: ['src/app/page/*.js'], rules: { 'no-undef': 'off' } },
];
