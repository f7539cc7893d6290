// Reads an IFC file from standard input, and writes the parts of the building that a drill needs to standard output.
// `muster import` runs it as a child process: src/import/ifc_model.cpp reads what it writes.
import { readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { asUtf8, blankDerivedAttributes, checkedSchema, Refusal } from "./ifc-file.ts";
import { type Part, partsOf } from "./ifc-parts.ts";

const refused = 2;
/** For a smaller file, optimising the WebAssembly takes longer than it saves. */
const worthOptimisingBytes = 16 << 20;

/** A line of tab-separated fields, the last of which counts the triangles that follow as nine doubles each. */
function write(part: Part): void {
  const text = (value: string) => [...value.replace(/[\p{Cc}\p{Cf}\s]+/gu, " ").trim()].slice(0, 60).join("");
  const { kind, id, owner, name, title, storey, flags, stated, z, axis, corners } = part;
  const fields = [kind, id, owner, text(name), text(title), storey, flags.join(" "), stated, z, ...axis];
  process.stdout.write(`${fields.join("\t")}\t${corners.length / 9}\n`);
  process.stdout.write(new Uint8Array(Float64Array.from(corners).buffer));
}

async function main(): Promise<void> {
  // web-ifc logs to standard output, which is taken.
  console.log = console.info = console.warn = console.error = () => {};
  const file = asUtf8(readFileSync(0));
  const schema = checkedSchema(file);
  blankDerivedAttributes(file);
  if (file.length < worthOptimisingBytes) setFlagsFromString("--liftoff-only");
  const { Model } = await import("./ifc-model.ts"); // only now, since web-ifc is slow to load
  const model = await Model.open(file, schema);
  for (const part of partsOf(model)) write(part);
}

main().catch((error: unknown) => {
  const refusal =
    error instanceof Refusal
      ? error
      : new Refusal("its parser gave up, so it is probably damaged", "export it again from the program that made it");
  process.stderr.write(`\n${refusal.message}\n${refusal.fix}`);
  process.exitCode = refused;
});
