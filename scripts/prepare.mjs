// npm runs this to pack the product, and to install it from git. Under pnpm it would run on every install, so there it does nothing.
import { ensureBuilt, ensureInstalled } from './ready.mjs';

if (!process.env.npm_config_user_agent?.startsWith('pnpm')) {
  ensureInstalled();
  ensureBuilt();
}
