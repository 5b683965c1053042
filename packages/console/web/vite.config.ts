import { defaultClientConditions, defineConfig } from 'vite'

export default defineConfig({
  // Relative, so that an app can serve the console under any path.
  base: './',
  logLevel: 'error',
  resolve: { conditions: ['@addons/source', ...defaultClientConditions] },
  build: { outDir: '../static', emptyOutDir: true, reportCompressedSize: false },
})
