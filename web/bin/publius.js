#!/usr/bin/env node
// CommonJS, as Node's loader of ES modules would add a twentieth to a short command's time.
const { existsSync } = require("node:fs");

const command = `${__dirname}/../../dist/node/command.cjs`;
if (existsSync(command)) {
  require(command);
} else {
  console.error('Publius is not built yet. Run "npm run build" in its directory.');
  process.exitCode = 1;
}
