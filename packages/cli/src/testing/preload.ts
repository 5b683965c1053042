// Node runs this before each test file of an add-on.
import { register } from 'node:module'

register('./hooks.js', import.meta.url)
// A failure deep in the testkit must still reach back to the author's line.
Error.stackTraceLimit = 50
