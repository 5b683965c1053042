// Keeps what is installed current and whole. Every change goes through the install pipeline.
export { installDependencies, listDependencies } from './dependencies.js'
export { install, rollback, uninstall } from './install.js'
export { sync } from './sync.js'
export { update } from './update.js'
export { withUpload } from './uploads.js'
