// Rooms open, play and close for ten minutes, and memory must level off. Usage: pnpm bench:soak [embedded|postgres] [minutes]
import { setTimeout } from 'node:timers/promises';
import { median, verdict } from './support/measure';
import { startVolya } from './support/servers';
import { openTables } from './support/tables';

const [database = 'postgres', minutes = 10] = process.argv.slice(2);
const ROOMS_A_SECOND = 3;
const SAMPLE_MS = 5000;

const server = await startVolya(database);
const samples = [];
const sampling = setInterval(() => samples.push(server.memory()), SAMPLE_MS);

async function evening() {
  const [table] = await openTables(server, 1);
  await table.startDuel();
  for (let turn = 0; turn < 10; turn++) {
    await table.attack();
    await table.roll();
    await setTimeout(1000);
  }
  table.close();
}

const evenings = [];
for (const end = Date.now() + minutes * 60_000; Date.now() < end; await setTimeout(1000 / ROOMS_A_SECOND))
  evenings.push(evening());
clearInterval(sampling);
await Promise.all(evenings);
await server.stop();

const tenths = Array.from({ length: 10 }, (_, index) =>
  median(samples.slice((index * samples.length) / 10, ((index + 1) * samples.length) / 10)),
);
console.log(
  `${evenings.length} rooms on ${database}. Resident MB in each tenth of the run: ${tenths.join(' ')}`,
);
console.table({ 'The last tenth against the fifth': verdict(tenths[9] / tenths[4], { atMost: 1.1 }) });
