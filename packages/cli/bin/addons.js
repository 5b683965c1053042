#!/usr/bin/env node
// Package managers link a bin only if it exists, which dist/ does not before the first build.
// It is CommonJS, so that a command which imports nothing never starts Node's ES module loader.
require('../dist/start.cjs')
