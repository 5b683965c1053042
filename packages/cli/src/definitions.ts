import type { Definitions } from './definition.js'
import { AUTHORING } from './definitions/authoring.js'
import { BACKUP } from './definitions/backup.js'
import { CATALOGS } from './definitions/catalogs.js'
import { DATABASE } from './definitions/database.js'
import { DEVELOPING } from './definitions/developing.js'
import { DEVKIT } from './definitions/devkit.js'
import { DIAGNOSIS } from './definitions/diagnosis.js'
import { EXPORTING } from './definitions/exporting.js'
import { INSTALLING } from './definitions/installing.js'
import { MANAGING } from './definitions/managing.js'
import { MCP } from './definitions/mcp.js'
import { MODELS } from './definitions/models.js'
import { PACKING } from './definitions/packing.js'
import { RETRIEVAL } from './definitions/retrieval.js'
import { SEARCH } from './definitions/search.js'
import { SERVING } from './definitions/serving.js'
import { SPEECH } from './definitions/speech.js'
import { UPKEEP } from './definitions/upkeep.js'
import { USING } from './definitions/using.js'
import { WORKFLOWS } from './definitions/workflows.js'

/** Every command. Definitions import nothing heavy, for they are read at each start. */
export const DEFINITIONS: Definitions = {
  'Write an add-on:': [...AUTHORING, ...DEVELOPING, ...DEVKIT, ...PACKING, ...EXPORTING],
  'Install add-ons:': [...INSTALLING, ...UPKEEP, ...CATALOGS],
  'Manage add-ons:': [...MANAGING, ...BACKUP, ...DATABASE, ...DIAGNOSIS],
  'Use add-ons:': [
    ...SERVING,
    ...USING,
    ...WORKFLOWS,
    ...MCP,
    ...MODELS,
    ...RETRIEVAL,
    ...SPEECH,
    ...SEARCH,
  ],
}
