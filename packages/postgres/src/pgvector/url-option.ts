/** The store's one option. */
export const URL_OPTION = {
  label: 'Database URL',
  env: 'ADDONS_DATABASE_URL',
  secret: true,
  required: true,
} as const
