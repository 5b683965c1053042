/** A `{name}` in a translation. */
export const PLACEHOLDER = /\{([\p{L}\p{N}_.-]+)\}/gu
