// Runs npm scripts side by side. Each argument is a lane, whose scripts are parted by commas and run
// in turn. A script's output is printed whole when it ends.

import { exec } from 'node:child_process';

async function runLane(scripts) {
  for (const script of scripts.split(',')) {
    await new Promise((done) =>
      exec(`npm run ${script} 2>&1`, { maxBuffer: Infinity }, (error, output) => {
        console.log(output);
        if (error) failed.push(script);
        done();
      }),
    );
  }
}

const failed = [];
await Promise.all(process.argv.slice(2).map(runLane));
if (failed.length) {
  console.error(`Failed: ${failed.join(', ')}`);
  process.exitCode = 1;
}
