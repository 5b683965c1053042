// Preloaded into a command, to tell the benchmark how much processor time it took.
const { writeFileSync } = require('node:fs')

const file = process.env.WIDE_CPU_FILE
delete process.env.WIDE_CPU_FILE
if (file) process.on('exit', () => writeFileSync(file, JSON.stringify(process.cpuUsage())))
