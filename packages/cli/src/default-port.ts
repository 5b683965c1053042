/** The port that the console takes if none is given, and it is free. */
export const DEFAULT_PORT = 4810
