// For a program that only serves over stdio, and must start quickly. Its build brings its own copy
// of the SDK (see tsup.config.ts), so code that uses the SDK too should import `../server` instead.
export { serveStdio } from '../server/stdio.js'
