export interface Diagnostic {
  isError: boolean;
  path: string;
  line: number | null;
  /** As the compiler prints it, with its place. */
  text: string;
}

export interface Compiled {
  diagnostics: Diagnostic[];
  /** The modules by name; `null` if there is an error. */
  files: Record<string, string> | null;
}
