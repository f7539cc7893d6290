// The attributes of a line, which in a damaged file may be of any type.

/** An attribute without its wrappers. A reference is the number of the line that it names. */
export type Value = string | number | boolean | null | Value[];

export const textOf = (value: Value | undefined) => (typeof value === "string" ? value : "");
export const numberOf = (value: Value | undefined) => (Number.isFinite(Number(value)) ? Number(value) : 0);
export const idsOf = (value: Value | undefined) => (Array.isArray(value) ? value : [value]).map(numberOf);
