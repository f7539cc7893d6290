// Checks a file's text before web-ifc sees it, since web-ifc cannot say what is wrong with one.

export class Refusal extends Error {
  constructor(
    cause: string,
    readonly fix: string,
  ) {
    super(cause);
  }
}

/** The standard asks for ASCII with escapes. Programs also write UTF-8, Latin-1 and UTF-16. */
export function asUtf8(bytes: Buffer): Buffer {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return Buffer.from(bytes.subarray(2).toString("utf16le"));
  if (bytes[0] === 0xef && bytes[1] === 0xbb) return bytes.subarray(3);
  try {
    const decoder = new TextDecoder("utf-8", { fatal: true });
    const step = 1 << 20;
    for (let at = 0; at < bytes.length; at += step) decoder.decode(bytes.subarray(at, at + step), { stream: true });
    return bytes;
  } catch {
    return Buffer.from(bytes.toString("latin1"));
  }
}

export function checkedSchema(bytes: Buffer): string {
  const head = bytes.subarray(0, 1 << 16).toString("latin1");
  const again = "export the model as IFC 2x3 or IFC 4, in a plain .ifc file";
  if (head.trim() === "") throw new Refusal("the file is empty", again);
  if (head.startsWith("version https://git-lfs")) {
    throw new Refusal("this is only a Git LFS pointer to a model", "fetch the model itself with git lfs pull");
  }
  if (!head.includes("ISO-10303-21")) throw new Refusal("this is not IFC: it does not begin with ISO-10303-21", again);
  if (!bytes.includes("END-ISO-10303-21")) {
    throw new Refusal("the file is cut short: its last line is missing", "download, copy or export it again");
  }
  const schema = /FILE_SCHEMA\s*\(\s*\(\s*'([\w ]{1,40})/i.exec(head)?.[1].toUpperCase();
  if (schema === undefined) throw new Refusal("its header names no schema", again);
  if (!schema.startsWith("IFC")) throw new Refusal(`this is a STEP file of the schema ${schema}, not IFC`, again);
  return schema;
}

/** web-ifc skips an attribute that is written as `*`, which would move those after it. `$` keeps its place. */
export function blankDerivedAttributes(bytes: Buffer): void {
  const isOneOf = (at: number, signs: string) => signs.includes(String.fromCharCode(bytes[at]));
  for (let at = bytes.indexOf("*"); at >= 0; at = bytes.indexOf("*", at + 1)) {
    if (isOneOf(at - 1, "(, ") && isOneOf(at + 1, ",)")) bytes.write("$", at);
  }
}
