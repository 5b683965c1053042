import { main } from './main.js'

// Not awaited: the commands' chunks may import this one, and would wait for it for ever.
void main(process.argv.slice(2))
