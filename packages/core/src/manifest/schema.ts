import * as z from 'zod'
import { ID_PATTERN, idFault } from '../addon-types.js'
import {
  checked,
  dependencies,
  distinct,
  entrypoint,
  isRange,
  quote,
  refuse,
  text,
  translatable,
} from './fields.js'
import { ICON_TYPES, iconType, isIconFile } from './icon.js'
import { BUILT_IN_TYPES } from './type-name.js'
import { toSemver } from './version.js'

const version = z
  .string({
    error: ({ input }) => (input === undefined ? undefined : 'must be text, like "1.0.0"'),
  })
  .transform(
    (value, context) =>
      toSemver(value) ?? refuse(context, `${quote(value)} must be a version like "1.2.0"`),
  )

const contact = z.union(
  [
    text,
    z.array(z.unknown()).min(1, 'must not be empty'),
    z
      .record(z.string(), z.unknown())
      .refine((fields) => Object.keys(fields).length > 0, 'must not be empty')
      .meta({ minProperties: 1 }),
  ],
  'must be text, a list, or an object with "email", "repo" or "www"',
)

const setting = z
  .looseObject({ name: text.optional(), key: text.optional(), type: text })
  .refine(({ name, key }) => (name ?? key) !== undefined, 'needs a "name"')
  .meta({ anyOf: [{ required: ['name'] }, { required: ['key'] }] })

const view = z.looseObject({
  id: text,
  label: translatable.optional(),
  icon: text.optional(),
  path: text.optional(),
})

function iconFault(icon: string): string | undefined {
  if (!isIconFile(icon) || iconType(icon)) return undefined
  return `must be an icon's name, or a file of type ${Object.keys(ICON_TYPES).join(', ')}`
}

const texts = z.array(text).optional()

/** Every field. What depends on the type, which an app may define, is left to `parseManifest`. */
export const manifestSchema = z.looseObject({
  $schema: z.string().optional().describe('Where an editor finds this schema.'),
  manifest_version: z
    .literal(1, 'must be 1, with no quotes or fraction')
    .describe('The format of this file.'),
  id: checked(idFault).meta({
    pattern: ID_PATTERN.source,
    description: 'A stable name, unique among all add-ons. It names the installed folder.',
  }),
  type: text.meta({
    examples: BUILT_IN_TYPES,
    description: 'A built-in add-on type, or one that the embedding app defines.',
  }),
  name: translatable.describe('The name that people see.'),
  description: translatable.describe('What the add-on does, in a sentence.'),
  version: version.describe("The add-on's version, like 1.2.0."),
  min_app_version: version.describe('The oldest add-on API level that it runs on.'),
  author: text.describe('A person or an organisation.'),
  contact: contact.describe('How to reach the author; best an object with email, repo or www.'),
  entrypoint: entrypoint
    .optional()
    .describe(
      'file:Export, or a list of them. Themes, locale packs and plugins without code have none.',
    ),
  external_dependencies: dependencies
    .optional()
    .describe('The npm packages that it needs. Without this key, package.json decides.'),
  sha256: z
    .string()
    .trim()
    .regex(/^[0-9a-fA-F]{64}$/, 'must be 64 hexadecimal digits: "addons hash --write" sets it')
    .toLowerCase()
    .optional()
    .describe('The digest of its files, as "addons hash --write" sets it.'),
  ssh_signature: text.optional().describe('A signature of the digest, as "addons sign" sets it.'),
  engines: z
    .record(
      z.string(),
      checked((range) => (isRange(range) ? undefined : 'must be a version range, like "^2"')),
    )
    .optional()
    .describe('For each app named, the versions of it that the add-on runs in.'),
  settings: z
    .array(setting)
    .superRefine(distinct(({ name, key }) => name ?? key))
    .optional()
    .describe('Options that can be set without running the add-on.'),
  config: z
    .record(text, z.unknown(), 'must be an object of defaults')
    .optional()
    .describe('The defaults of options, by name. A name that no setting has declares an option.'),
  secrets: texts.describe('The names of the options that are stored encrypted.'),
  views: z
    .array(view)
    .superRefine(distinct(({ id }) => id))
    .optional()
    .describe('Pages that it offers to the console.'),
  emits: texts.describe('The bus topics that it sends.'),
  subscribes: texts.describe('The bus topics that it listens for.'),
  permissions: z
    .strictObject({ read: texts, write: texts, net: texts, env: texts, run: texts })
    .optional()
    .describe('The paths, hosts, variables and programs that it may use, in a sandbox.'),
  activation: z
    .enum(['startup', 'on-demand'])
    .optional()
    .describe('"startup" runs it when a host starts, and not at its first use.'),
  icon: checked(iconFault)
    .optional()
    .describe("A Lucide icon's name, or an image in _assets/ or elsewhere in its folder."),
  repository: text.optional().describe('The URL of its source.'),
})

/** The JSON Schema for editors, as published in `@addons/core/manifest.schema.json`. */
export function manifestJsonSchema(): Record<string, unknown> {
  return {
    title: 'Add-on manifest',
    ...z.toJSONSchema(manifestSchema, { io: 'input', target: 'draft-7' }),
    anyOf: [
      { required: ['entrypoint'] },
      { properties: { type: { enum: ['plugin', 'theme', 'locale'] } } },
    ],
  }
}
