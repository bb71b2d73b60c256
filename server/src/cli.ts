#!/usr/bin/env node
import { main } from './command-line/main';

await main(process.argv.slice(2));
