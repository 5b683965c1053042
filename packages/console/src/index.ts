export { type AddonsConsole, type ConsoleOptions, createConsole } from './create-console.js'
export { type RunningConsole, serveConsole } from './serve.js'
export { checkConsoleTexts } from './texts.js'
export { checkTheme } from './themes/check.js'
