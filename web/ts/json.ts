// A forgiving view of values from outside. A missing or mistyped field reads as absent.

/** What lies deeper is cut. The readers refuse such a record. */
export const DEEPEST = 256;

export type Fields = Readonly<Record<string, unknown>>;

export const isObject = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const items = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);

/** A list's items, or any other value as a list of one. */
export const each = (value: unknown): readonly unknown[] =>
  Array.isArray(value) ? value : value == null ? [] : [value];

export const string = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

export function get(value: unknown, key: string): unknown {
  const field = typeof value === "object" ? (value as Fields | null)?.[key] : undefined;
  // Every object inherits some functions, and `__proto__`.
  if (typeof field === "function" || (key === "__proto__" && field === Object.getPrototypeOf(value ?? {})))
    return undefined;
  return field ?? undefined;
}

/** The first of `keys` that has a value. */
export function any(value: unknown, keys: readonly string[]): unknown {
  if (typeof value !== "object") return undefined;
  for (const key of keys) {
    const found = get(value, key);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** A string that isn't empty, or a number's digits. */
export function name(value: unknown): string | undefined {
  if (typeof value === "string") return value || undefined;
  return Number.isFinite(value) || typeof value === "bigint" ? String(value) : undefined;
}

/** A string, a number or a truth value, as text. */
export const word = (value: unknown) => (typeof value === "boolean" ? String(value) : name(value));

export const isTrue = (value: unknown) => value != null && /^(1|true)$/i.test(word(value) ?? "");

export function integer(value: unknown): number | undefined {
  const digits = name(value)?.trim();
  const number = digits && /^-?\d[\d.eE+-]*$/.test(digits) ? Math.trunc(Number(digits)) : NaN;
  return Number.isFinite(number) ? number : undefined;
}

export function count(value: unknown): number | undefined {
  const number = integer(value);
  return number !== undefined && number >= 0 ? number : undefined;
}

/** In small letters and without surrounding space. */
export const keyword = (value: unknown) => (typeof value === "string" ? value.trim().toLowerCase() : "");

/** Starts the digits of a number that a double can't hold, while that passes for a string. */
const LONG_NUMBER = "\uffff#";
const TOKENS = /"[^"\\]*(?:\\.[^"\\]*)*"?|NaN|-?Infinity|-?\d[\d.eE+-]*/gs;

/** As the Rust parser, it takes `NaN`, raw tabs and line breaks, unknown escapes and long whole numbers. `undefined` for what is no JSON. */
export function parse(text: string): unknown {
  const strict = /\d{16}/.test(text) ? undefined : attempt(() => JSON.parse(text));
  const revive = (_: string, value: unknown) =>
    string(value)?.startsWith(LONG_NUMBER) ? BigInt(String(value).slice(LONG_NUMBER.length)) : value;
  return strict ?? attempt(() => JSON.parse(text.replace(TOKENS, strictToken), revive));
}

function strictToken(token: string): string {
  if (token[0] === '"')
    return token
      .replace(/\\(["\\/bfnrt]|u[\da-fA-F]{4})?/g, (whole, known) => (known ? whole : "\ufffd"))
      .replace(/[^ -\uffff]/g, (control) => JSON.stringify(control).slice(1, -1));
  if (/^-?\d{16,}$/.test(token)) return `"${LONG_NUMBER}${token}"`;
  return /^-?\d/.test(token) ? token : "null";
}

function attempt(read: () => unknown): unknown {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** As `JSON.stringify`, but a tool's arguments or result may hold a cycle, a BigInt, an error, or any depth. */
export function toJson(value: unknown): string {
  const ancestors: unknown[] = [];
  const text = JSON.stringify(value, function (this: unknown, _key, item: unknown) {
    ancestors.length = ancestors.indexOf(this) + 1;
    if (ancestors.includes(item)) return null;
    if (ancestors.length > DEEPEST) return "…";
    if (item instanceof Error) return String(item);
    if (typeof item === "object" && item !== null) ancestors.push(item);
    return typeof item === "bigint" ? LONG_NUMBER + item : item;
  });
  return text?.replace(/"\uffff#(-?\d+)"/g, "$1") ?? "null";
}

/** A string's own text, or any other value's JSON. */
export const toText = (value: unknown) => (value == null ? "" : (string(value) ?? toJson(value)));

export function fail(cause: string): never {
  throw new TypeError(`toolfold: ${cause}`);
}

export function requireArray(value: unknown, what: string): void {
  if (!Array.isArray(value))
    fail(`expected an array of ${what}, got ${value === null ? "null" : typeof value}`);
}
