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
    // The linker provides its names, which tsc checks against web/types/linker.d.ts.
    { files: ['src/app/page/*.js'], rules: { 'no-undef': 'off' } },
];
