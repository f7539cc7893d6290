// The user's own files.

export const stemOf = (name: string): string => name.replace(/\.[^.]*$/, "");

/** Never ends if the user chooses none. */
export function chooseFiles(accept: string, multiple: boolean): Promise<File[]> {
  const input = Object.assign(document.createElement("input"), { type: "file", accept, multiple });
  input.click();
  return new Promise((resolve) =>
    input.addEventListener("change", () => input.files?.length && resolve([...input.files])),
  );
}

export function base64Of(blob: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
  });
}

export async function imageFrom(url: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  return image;
}

/** A data URL of the size at which textures are drawn. */
export async function textureFrom(file: File): Promise<string> {
  const size = 256;
  const url = URL.createObjectURL(file);
  const image = await imageFrom(url).finally(() => URL.revokeObjectURL(url));
  const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
  const ink = canvas.getContext("2d");
  if (ink) Object.assign(ink, { fillStyle: "white", imageSmoothingQuality: "high" }).fillRect(0, 0, size, size);
  ink?.drawImage(image, 0, 0, size, size);
  return canvas.toDataURL("image/jpeg", 0.85);
}

export const isMesh = ({ name }: File): boolean => /\.(3ds|obj|gltf|glb|flt)$/i.test(name);
export const isPlan = ({ name }: File): boolean => /\.(ifc|dxf|wkt)$/i.test(name);

export type FileKind = "scenario" | "picture" | "pdf" | "occupants" | "network" | "plan";

/** Whatever is unknown goes to the importer, which knows best what to say of it. */
export function kindOf({ name }: File): FileKind {
  if (/\.(ya?ml|json)$/i.test(name)) return "scenario";
  if (/\.(png|jpe?g|webp|gif|bmp|avif|svg)$/i.test(name)) return "picture";
  if (/\.(osm(\.xml)?|net\.xml)(\.gz)?$/i.test(name)) return "network";
  if (/\.[ct]sv$/i.test(name)) return "occupants";
  return /\.pdf$/i.test(name) ? "pdf" : "plan";
}
