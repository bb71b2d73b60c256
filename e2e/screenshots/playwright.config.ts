import base from '../playwright.config';

export default { ...base, testMatch: 'take.ts', outputDir: '../test-results' };
