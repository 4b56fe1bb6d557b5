declare const BUILT_EXAMPLES: string[];

/** The examples in this build. Each is the asset `examples/NAME.zip`. */
export const EXAMPLES: readonly string[] = BUILT_EXAMPLES;
