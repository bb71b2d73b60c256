import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findOnPath, run, runPackage } from './tools.mjs';

// The headless shell draws the same pages without a browser window around each, and so is quicker.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...[process.env.PROGRAMFILES, process.env.LOCALAPPDATA].flatMap((folder) =>
    folder ? [join(folder, 'Google/Chrome/Application/chrome.exe')] : [],
  ),
];

/** The Chromium or Chrome to test in. With none, Playwright uses its own download. */
export const findBrowser = () =>
  process.env.CHROMIUM_PATH ||
  NAMES.map(findOnPath).find(Boolean) ||
  USUAL_PLACES.find((path) => existsSync(path));

export function ensureBrowser() {
  if (findBrowser()) return;
  console.log('Installing Chromium…');
  if (process.getuid?.() === 0 && findOnPath('apt-get')) {
    const env = { DEBIAN_FRONTEND: 'noninteractive' };
    run('apt-get', ['update'], { env });
    run(
      'apt-get',
      ['install', '-y', '--no-install-recommends', 'chromium-headless-shell', 'fonts-dejavu-core'],
      { env },
    );
  } else {
    runPackage('e2e', 'playwright', 'playwright', ['install', 'chromium']);
  }
}
