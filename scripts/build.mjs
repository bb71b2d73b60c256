import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import sharp from 'sharp';
import { withQuickSpreads } from './spreads.mjs';
import { readJson, root, runPackage, sourceFiles } from './tools.mjs';

const dist = join(root, 'dist');
rmSync(dist, { recursive: true, force: true });

runPackage('app', 'next', 'next', ['build']);
cpSync(join(root, 'app/out'), join(dist, 'web'), { recursive: true });
await build({
  absWorkingDir: root,
  entryPoints: { sw: 'app/src/shell/service-worker.ts' },
  outdir: join(dist, 'web'),
  bundle: true,
});
// For home screens, which may cut an icon to a circle: the sign keeps to the middle.
for (const side of [192, 512]) {
  const [margin, background] = [side / 8, '#1e1712'];
  await sharp(join(root, 'app/public/icon.svg'), { density: 600 })
    .resize(side - 2 * margin)
    .flatten({ background })
    .extend({ top: margin, bottom: margin, left: margin, right: margin, background })
    .toFile(join(dist, `web/icon-${side}.png`));
}
for (const file of sourceFiles(join(dist, 'web')).filter((path) =>
  /\.(html|js|css|svg|webmanifest)$/.test(path),
)) {
  const content = readFileSync(file);
  writeFileSync(`${file}.gz`, gzipSync(content, { level: 9 }));
  writeFileSync(
    `${file}.br`,
    brotliCompressSync(content, { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } }),
  );
}

// The workspace's packages are inlined, so the root package needs only what it lists as dependencies.
const { outputFiles } = await build({
  write: false,
  absWorkingDir: root,
  entryPoints: {
    cli: 'server/src/cli.ts',
    server: 'server/src/server.ts',
    worker: 'server/src/database/embedded/worker.ts',
    'picture-worker': 'server/src/pictures/worker.ts',
    'tile-worker': 'server/src/maps/tile-worker.ts',
  },
  outdir: dist,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  external: Object.keys(readJson(join(root, 'package.json')).dependencies),
});
for (const { path, text } of outputFiles)
  writeFileSync(path, withQuickSpreads(text), { mode: text.startsWith('#!') ? 0o755 : 0o644 });
for (const folder of ['migrations', 'art'])
  cpSync(join(root, 'server', folder), join(dist, folder), { recursive: true });

// For a first start to unpack. It changes only with PGlite, and takes seconds to make.
const { version } = readJson(join(root, 'node_modules/@electric-sql/pglite/package.json'));
const emptyDatabase = join(root, `node_modules/.cache/volya/initdb-${version}.tar.gz`);
if (!existsSync(emptyDatabase)) {
  const { PGlite } = await import('@electric-sql/pglite');
  const pglite = await PGlite.create();
  const dump = Buffer.from(await (await pglite.dumpDataDir('gzip')).arrayBuffer());
  await pglite.close();
  mkdirSync(dirname(emptyDatabase), { recursive: true });
  writeFileSync(emptyDatabase, dump);
}
cpSync(emptyDatabase, join(dist, 'empty-database.tar.gz'));
