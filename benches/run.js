// `cargo xtask bench [suite] [options]`. A suite is a folder here whose index.js exports `run`,
// which takes the options and resolves to whether every check held.

import { existsSync, readdirSync } from "node:fs";

const entry = (/** @type {string} */ suite) => new URL(`${suite}/index.js`, import.meta.url);
const suites = readdirSync(new URL(".", import.meta.url)).filter((name) => existsSync(entry(name)));
const [chosen, ...options] = process.argv.slice(2);

if (chosen && !suites.includes(chosen)) {
  console.error(`There is no suite "${chosen}". The suites are: ${suites.join(", ")}`);
  process.exit(2);
}
for (const suite of chosen ? [chosen] : suites) {
  console.log(`\n## ${suite}\n`);
  const { run } = await import(entry(suite).href);
  if ((await run(options)) === false) process.exitCode = 1;
}
