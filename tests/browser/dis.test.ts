import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { test } from "node:test";
import { visitorInk } from "../../web/src/streets/on_plan.ts";
import { assertAt, dis, inPlan, placed, toEarth } from "./earth.ts";
import {
  click,
  enrol,
  freePort,
  letPass,
  pixelsOf,
  runs,
  serve,
  takePlace,
  tickOf,
  until,
  withSite,
} from "./harness.ts";
import { instruct } from "./instructor_pages.ts";
import { look } from "./pixels.ts";

/** What a drill sends from its start to its end. */
async function capture(): Promise<Buffer[]> {
  const socket = createSocket("udp4").bind(0, "127.0.0.1");
  await once(socket, "listening");
  const packets: Buffer[] = [];
  socket.on("message", (packet) => packets.push(packet));
  const server = await serve(placed, ["--dis", `localhost:${socket.address().port}`]);
  try {
    await server.command({ do: "start" });
    await until("it has run", async () => (await server.api<{ time_s: number }>("GET", "status")).time_s > 3);
    await server.command({ do: "blast", floor: "ground", at: [20, 1, 1], strength: 1 });
    await until("the detonation comes", () => packets.some((packet) => packet[2] === 3));
  } finally {
    await server.stop();
    socket.close();
  }
  return packets;
}

function pcapOf(packets: Buffer[]): Buffer {
  const words = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
  const rawIp = 101;
  const records = packets.flatMap((packet) => {
    const headers = Buffer.from("4500000000000000401100007f0000017f0000010bb80bb800000000", "hex");
    headers.writeUInt16BE(28 + packet.length, 2);
    headers.writeUInt16BE(8 + packet.length, 24);
    return [words(0, 0, 28 + packet.length, 28 + packet.length), headers, packet];
  });
  return Buffer.concat([words(0xa1b2c3d4, 0x40002, 0, 0, 65_535, rawIp), ...records]);
}

test("two independent decoders read our packets", async (context) => {
  const packets = await capture();

  await context.test("open-dis", () => {
    const pdus = packets.map((packet) => {
      const pdu = packet[2] === 1 ? new dis.EntityStatePdu() : new dis.DetonationPdu();
      pdu.initFromBinary(new dis.InputStream(Uint8Array.from(packet).buffer));
      assert.equal(pdu.pduLength, packet.length);
      return pdu;
    });
    const of = (marking: string) => pdus.filter((pdu) => pdu.marking?.getMarking().startsWith(`${marking}\0`));
    assertAt(of("P0")[0].entityLocation, 2, 2, 0);
    assertAt(of("P1")[0].entityLocation, 4, 8, 0);
    assert.equal(of("P0")[0].entityType.entityKind, 3);
    const speeds = of("P2").map(({ entityLinearVelocity: { x, y, z } }) => Math.hypot(x, y, z));
    assert.ok(Math.abs(Math.max(...speeds) - 1) < 0.1, `${speeds}`);
    assertAt(pdus.find(({ pduType }) => pduType === 3).locationInWorldCoordinates, 20, 1, 1);
  });

  await context.test("tshark", (own) => {
    const places = ["entity_location", "detonation.location"].flatMap((name) =>
      [..."xyz"].map((axis) => `dis.${name}.${axis}`),
    );
    const fields = ["_ws.expert", "dis.pdu_type", "dis.entity_marking", ...places].flatMap((field) => ["-e", field]);
    // Node's own pipe is a socket, which tshark refuses.
    const run = spawnSync("sh", ["-c", 'cat | tshark "$@"', "sh", "-n", "-r", "-", "-T", "fields", ...fields], {
      input: pcapOf(packets),
    });
    if (run.status === 127) return own.skip("tshark is not installed");
    const rows = run.stdout
      .toString()
      .split("\n")
      .slice(0, -1)
      .map((line) => line.split("\t"));
    assert.equal(rows.length, packets.length, run.stderr.toString());
    assert.deepEqual(
      rows.filter(([complaint]) => complaint),
      [],
    );
    const placeIn = (row: string[] = []) => {
      const [x, y, z] = row.slice(row[1] === "1" ? 3 : 6).map(Number);
      return { x, y, z };
    };
    assertAt(placeIn(rows.find((row) => row[2] === "P1")), 4, 8, 0);
    assertAt(placeIn(rows.find((row) => row[1] === "3")), 20, 1, 1);
  });
});

test("another simulator starts the drill, walks in, sets a blast off and stops it", async () => {
  const port = await freePort();
  const socket = createSocket("udp4").bind(0, "127.0.0.1").unref();
  const send = (kind: string, fields: Record<string, object>) => {
    const pdu = new dis[kind]();
    for (const [name, parts] of Object.entries(fields)) Object.assign(pdu[name], parts);
    const stream = new dis.OutputStream(new ArrayBuffer(500));
    Object.assign(pdu, { exerciseID: 1, detonationResult: 5 }).encodeToBinary(stream);
    const packet = Buffer.from(stream.toByteArray());
    packet.writeUInt16BE(packet.length, 8);
    socket.send(packet, port, "127.0.0.1");
  };
  const stand = (entity: number, entityKind: number, x: number, y: number) =>
    send("EntityStatePdu", {
      entityID: { site: 2, application: 2, entity },
      entityType: { entityKind, domain: 1 },
      entityLocation: toEarth(x, y, 0),
    });

  await withSite(
    placed,
    async (site) => {
      const { page, heard } = await instruct(site);
      await click(page, "Plan");
      const trainee = await enrol(site, "Ann");
      await takePlace(trainee);
      send("StartResumePdu", {});
      await runs(trainee.heard);
      await letPass(heard, 20);
      const ahead = () => look(trainee.page, [355, 260, 10, 40]);
      const empty = await ahead();
      const repeat = setInterval(() => [stand(1, 3, 8, 3), stand(2, 1, 15, -5)], 500).unref();
      await until("both show", () => heard.traffic.visitors.length === 2);
      const [person, vehicle] = heard.traffic.visitors;
      assert.deepEqual([person.kind, vehicle.kind], [5, 2]);
      assertAt(toEarth(...inPlan(heard, person.x, person.y), person.z), 8, 3, 0, 0.02);
      await until("the plan has them", async () => (await pixelsOf(page, "Plan", visitorInk)) > 20);
      await until(
        "the trainee sees the person",
        async () => (await ahead()).filter((pixel, at) => Math.abs(pixel[0] - empty[at][0]) > 20).length > 200,
      );
      clearInterval(repeat);

      socket.send("no PDU", port, "127.0.0.1");
      send("DetonationPdu", { locationInWorldCoordinates: toEarth(25, 9, 1) });
      await tickOf(heard, "blast", "hall");
      send("StopFreezePdu", {});
      const status = () => site.api<{ state: string; dis: { malformed: number } }>("GET", "status");
      await until("it is paused", async () => (await status()).state === "paused");
      assert.equal((await status()).dis.malformed, 1);
    },
    ["--dis-listen", `${port}`],
  );
});
