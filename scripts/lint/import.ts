/** A reference from one module to another. Module paths are relative to the source root. */
export interface Import {
  importer: string[];
  target: string[];
  /** `FILE:LINE`, relative to the repository root. */
  location: string;
}
