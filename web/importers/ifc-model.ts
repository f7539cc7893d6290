// What web-ifc knows of a file. Attributes are read by position, which IFC 2x3 and 4 share for all that is needed.
import { IfcAPI, LogLevel, REF } from "web-ifc";
import { Refusal } from "./ifc-file.ts";
import { turnOutward } from "./ifc-triangles.ts";
import type { Value } from "./ifc-values.ts";

function plain(token: unknown): Value {
  if (Array.isArray(token)) return token.map(plain);
  if (token === null || token === undefined) return null;
  if (typeof token !== "object") return token as Value;
  const { type, value } = token as { type?: number; value?: unknown };
  return type === REF ? Number(value) : plain(value);
}

export class Model {
  private constructor(
    private readonly api: IfcAPI,
    private readonly id: number,
  ) {}

  static async open(bytes: Buffer, schema: string): Promise<Model> {
    const api = new IfcAPI();
    await api.Init();
    api.SetLogLevel(LogLevel.LOG_LEVEL_OFF);
    const id = api.OpenModel(bytes, { ALLOW_INCOMPATIBLE_SCHEMA_ALIASES: true, CIRCLE_SEGMENTS: 24 });
    if (id < 0) throw new Refusal(`it cannot be read as ${schema}`, "export the model again, as IFC 2x3 or IFC 4");
    return new Model(api, id);
  }

  /** The lines of these types, such as "IFCDOOR". */
  all(...types: string[]): number[] {
    return types.flatMap((type) => {
      const lines = this.api.GetLineIDsWithType(this.id, this.api.GetTypeCodeFromName(type));
      return Array.from({ length: lines.size() }, (_, i) => lines.get(i));
    });
  }

  /** None, if the line is missing or damaged. */
  attributes(line: number): Value[] {
    try {
      return line > 0 ? this.api.GetRawLineData(this.id, line).arguments.map(plain) : [];
    } catch {
      return [];
    }
  }

  /** The origin's height, in the file's unit, and the x axis in the plan, of the placement on this line. */
  placement(line: number): { z: number; axis: [number, number] } | undefined {
    try {
      const m = line > 0 ? this.api.GetWorldTransformMatrix(this.id, line) : [];
      return m.length === 16 && m.every(Number.isFinite) ? { z: m[14], axis: [m[0], m[1]] } : undefined;
    } catch {
      return undefined;
    }
  }

  /** Nine numbers for each triangle, in metres and with z up. None, if the shape cannot be made. */
  corners(line: number): number[] {
    const corners: number[] = [];
    try {
      const shapes = this.api.GetFlatMesh(this.id, line).geometries;
      for (let i = 0; i < shapes.size(); i++) {
        const { geometryExpressID, flatTransformation: m } = shapes.get(i);
        const shape = this.api.GetGeometry(this.id, geometryExpressID);
        const vertices = this.api.GetVertexArray(shape.GetVertexData(), shape.GetVertexDataSize());
        const indices = this.api.GetIndexArray(shape.GetIndexData(), shape.GetIndexDataSize());
        const first = corners.length;
        for (const index of indices.subarray(0, indices.length - (indices.length % 3))) {
          const [x, y, z] = [vertices[6 * index], vertices[6 * index + 1], vertices[6 * index + 2]];
          const row = (r: number) => m[r] * x + m[4 + r] * y + m[8 + r] * z + m[12 + r];
          corners.push(row(0), -row(2), row(1)); // web-ifc has y up
        }
        shape.delete();
        turnOutward(corners, first);
      }
    } catch {
      return [];
    }
    return corners.every(Number.isFinite) ? corners : [];
  }
}
