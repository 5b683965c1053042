#!/usr/bin/env node
// Package managers link a bin only if it exists, which dist/ does not before the first build.
import '../dist/bin.js'
