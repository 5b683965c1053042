import { defineConfig, type Options } from 'tsup'
import shared from '../../tsup.config.js'
import { buildCommand } from './build/command.js'

export default defineConfig({ ...(shared as Options), onSuccess: buildCommand })
