// Starts the real server on loopback, and opens its pages in the Chromium on PATH.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { Frame_State } from "../../web/src/gen/live_pb.ts";
import type { Method } from "../../web/src/net/api.ts";
import { type Command, Drill } from "../../web/src/net/drill.ts";

export const annex = "tests/browser/annex.yaml";

const token = "the-instructor-of-these-tests";

// Only a test that is failing waits this long.
const patienceMs = 90_000;

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => [join(folder, "chromium"), join(folder, "chromium-browser")])
  .find((path) => existsSync(path));
if (!executablePath) {
  console.log("Skipped: there is no chromium on PATH.");
  process.exit(77);
}

// Mesa draws several times faster than Chromium's own software renderer, which stands in where Mesa is missing.
const mesa = ["--use-angle=gl-egl", "--ignore-gpu-blocklist", "--enable-gpu"];
const offline = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];

/** The browser finds this name on loopback, and yet trusts its pages no more than those of another computer. */
export const classroomHost = "classroom.test";
const common = [...offline, "--no-proxy-server", `--host-resolver-rules=MAP ${classroomHost} 127.0.0.1`];

/** Serves a class under that name, and still listens on loopback alone. */
export const asOnLan = ["--lan", "--address", "127.0.0.1", "--name", classroomHost];

export async function launch(): Promise<Browser> {
  const browser = await chromium.launch({ executablePath, args: [...common, ...mesa] });
  const page = await browser.newPage();
  const draws = await page.evaluate(() => document.createElement("canvas").getContext("webgl2") !== null);
  await page.close();
  if (draws) return browser;
  await browser.close();
  return chromium.launch({ executablePath, args: [...common, "--enable-unsafe-swiftshader"] });
}

/** A port of loopback that is free just now. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await new Promise((closed) => server.close(closed));
  return port;
}

export async function until(what: string, holds: () => boolean | Promise<boolean>): Promise<void> {
  const deadline = Date.now() + patienceMs;
  while (!(await holds())) {
    assert.ok(Date.now() < deadline, `gave up waiting until ${what}`);
    await sleep(25);
  }
}

export interface Server {
  instructorLink: string;
  traineeLink: string;
  /** Calls the HTTP API as the instructor, and expects no refusal. The path is what follows `/api/`. */
  api<Answer>(method: Method, path: string, body?: object): Promise<Answer>;
  command(command: Command): Promise<void>;
  /** Kills the server without warning, and starts it again with the same port and data folder. */
  crash(): Promise<void>;
  signal(name: NodeJS.Signals): void;
  stop(): Promise<void>;
}

/** Starts the program, and waits for the two links that it prints. */
async function run(args: string[]) {
  const child = spawn(process.env.MUSTER ?? "build/bin/muster", ["serve", ...args], {
    stdio: ["ignore", "pipe", "inherit"],
    env: { ...process.env, MUSTER_TOKEN: token },
  });
  const exited = once(child, "exit");
  const end = async (signal: NodeJS.Signals) => {
    child.kill(signal);
    await exited;
  };
  const links: string[] = [];
  for await (const line of createInterface(child.stdout)) {
    links.push(...(/^(?:Instructor|Trainees): +(\S+)/.exec(line)?.slice(1) ?? []));
    if (links.length === 2) break;
  }
  assert.equal(links.length, 2, "the server printed no links");
  child.stdout.resume();
  return { links, end, child };
}

// What a kill loses depends on how long the disk takes, and a busy one can take seconds.
const scratch = existsSync("/dev/shm") ? "/dev/shm" : tmpdir();

export async function serve(scenario: string, flags: string[] = [], port = "0"): Promise<Server> {
  const data = mkdtempSync(join(scratch, "muster-browser-"));
  const args = [scenario, "--no-browser", "--data", data, ...flags];
  let program = await run([...args, "--port", port]);
  const { links } = program;
  const crash = async () => {
    await program.end("SIGKILL");
    program = await run([...args, "--port", new URL(links[0]).port]);
  };
  const stop = async () => {
    await program.end("SIGTERM");
    rmSync(data, { recursive: true, force: true });
  };
  const api = async (method: Method, path: string, body?: object) => {
    const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
    const answer = await fetch(new URL(`/api/${path}`, links[0]), { method, headers, body: JSON.stringify(body) });
    const text = await answer.text();
    assert.equal(answer.status, 200, text);
    return JSON.parse(text);
  };
  const command = (body: Command) => api("POST", "commands", body);
  const signal = (name: NodeJS.Signals) => program.child.kill(name);
  return { instructorLink: links[0], traineeLink: links[1], api, command, crash, signal, stop };
}

export interface Visit {
  page: Page;
  /** What the server has told the page. */
  heard: Drill;
}

export interface Site extends Server {
  browser: Browser;
  /** Each page is in a browser profile of its own. */
  open(link: string, device?: BrowserContextOptions): Promise<Visit>;
  /** Errors on any page's console, and requests to anywhere but the server. The test fails unless it ends empty. */
  faults: string[];
}

/** Runs a test with a server and a browser of its own. */
export async function withSite(scenario: string, body: (site: Site) => Promise<void>, flags?: string[]): Promise<void> {
  const server = await serve(scenario, flags);
  const faults: string[] = [];
  let browser: Browser | undefined;
  try {
    const launched = await launch();
    browser = launched;
    await body({ ...server, browser, faults, open: (link, device) => visit(launched, link, faults, device) });
    assert.deepEqual(faults, []);
  } finally {
    await browser?.close();
    await server.stop();
  }
}

async function visit(browser: Browser, link: string, faults: string[], device?: BrowserContextOptions): Promise<Visit> {
  const context = await browser.newContext({
    viewport: { width: 720, height: 420 },
    reducedMotion: "reduce",
    ...device,
  });
  const page = await context.newPage();
  page.setDefaultTimeout(patienceMs);
  // Five pictures a second leave the processor to the drill, and show that the walk does not depend on them.
  await page.addInitScript(() => {
    window.requestAnimationFrame = (draw) => window.setTimeout(() => draw(performance.now()), 200);
    window.cancelAnimationFrame = (request) => window.clearTimeout(request);
    // Or that pace would be taken for a slow machine's.
    if (location.protocol !== "about:") localStorage["muster.quality"] ??= "medium";
  });
  const heard = new Drill(() => assert.fail("a listener sends nothing"));
  const checkHost = (url: string) =>
    new URL(url.replace(/^blob:/, "")).host === new URL(link).host || faults.push(`asked for ${url}`);
  page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => checkHost(request.url()));
  page.on("websocket", (socket) => {
    checkHost(socket.url());
    heard.disconnected();
    socket.on("framereceived", ({ payload }) => heard.receive(Buffer.from(payload), 0));
  });
  await page.goto(link);
  return { page, heard };
}

/** Chromium itself logs each try to reach a server that is down, and each call that was under way when it went. */
export function excuseRedialling({ faults }: Site): void {
  const unreached = /^WebSocket connection to|^Failed to load resource: net::ERR_(CONNECTION_|EMPTY_RESPONSE|SOCKET_)/;
  faults.splice(0, Infinity, ...faults.filter((fault) => !unreached.test(fault)));
}

export type RoleName = "Occupant" | "Warden" | "Commander" | "Observer" | "Responder";

/** Gives a name and a role on a page that asks for them, and waits for the seat. */
export async function giveName({ page, heard }: Visit, name: string, role: RoleName = "Occupant"): Promise<void> {
  await page.getByLabel("Your name", { exact: true }).fill(name);
  await page.getByRole("radio", { name: role }).check();
  await click(page, "Continue");
  await until(`${name} has a seat`, () => heard.seat?.name === name);
}

/** Opens the trainees' link and takes a seat. The start of the drill gives it a body, and so does `takePlace`. */
export async function enrol(site: Site, name: string, role?: RoleName, device?: BrowserContextOptions): Promise<Visit> {
  const visit = await site.open(site.traineeLink, device);
  await giveName(visit, name, role);
  return visit;
}

/** Asks for a body in the drill, at the start of that name if one is given. */
export async function takePlace({ page }: Visit, start?: string): Promise<void> {
  if (start) await page.getByLabel("Start from").selectOption({ label: start });
  await click(page, /Take your place|Join the drill/);
  await page.getByRole("timer").waitFor();
}

/** Waits for some ticks of the drill's own clock. */
export function letPass(heard: Drill, ticks: number): Promise<void> {
  const from = heard.frame?.tick ?? 0;
  return until(`${ticks} ticks have passed`, () => (heard.frame?.tick ?? 0) > from + ticks);
}

/** Waits until the page has been told that the drill runs. Before that, it ignores most keys. */
export const runs = (heard: Drill) => until("the drill runs", () => heard.frame?.state === Frame_State.RUNNING);

/** Waits until the page has been told of such an event, and returns its tick. */
export async function tickOf(heard: Drill, kind: string, subject?: string): Promise<number> {
  const find = () => heard.events.find((event) => event.kind === kind && (subject ?? event.subject) === event.subject);
  await until(`the page is told of "${kind}"`, () => find() !== undefined);
  return find()?.tick ?? 0;
}

/** Stops the drill as soon after a tick as it can, so that what lasts only a while can be examined at leisure. */
export async function pauseAt(server: Server, heard: Drill, tick: number): Promise<void> {
  await until(`tick ${tick} has come`, () => (heard.frame?.tick ?? 0) >= tick);
  await server.command({ do: "pause" });
  await until("the drill is paused", () => heard.frame?.state === Frame_State.PAUSED);
}

/**
 * Waits for new pictures. Until the next one, the 3D view and its tags are still those of the page before. It can take
 * two, since some pages take over the view only after they have been painted.
 */
export const letDraw = (page: Page, pictures = 2) =>
  page.evaluate(async (count) => {
    for (let drawn = 0; drawn < count; drawn++) await new Promise(requestAnimationFrame);
  }, pictures);

export const click = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: typeof name === "string" }).click();

export const sees = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

/** Like `sees`, for words that go away by themselves: the page watches for them from before their cause. */
export async function glimpses(page: Page, words: string, cause: () => unknown): Promise<void> {
  const watch = await page.evaluateHandle((wanted) => {
    const state = { seen: false };
    const observer = new MutationObserver(() => {
      // biome-ignore lint/performance/useDomNodeTextContent: words that are hidden must not count
      state.seen = document.body.innerText.includes(wanted);
      if (state.seen) observer.disconnect();
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    return state;
  }, words);
  await cause();
  await until(`"${words}" has shown`, () => watch.evaluate(({ seen }) => seen));
}

/** Waits until the instructor's count of that name shows a value. */
export const counts = (page: Page, name: string, value: number) =>
  until(`${name} is ${value}`, async () => (await page.getByLabel(name, { exact: true }).textContent()) === `${value}`);

/** How many pixels of a plan have exactly this colour. */
export const pixelsOf = (page: Page, label: string, colour: string) =>
  page.getByRole("img", { name: label }).evaluate(
    (canvas: HTMLCanvasElement, wanted) => {
      if (canvas.width === 0) return 0;
      const data = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
      let count = 0;
      for (let at = 0; at < data.length; at += 4)
        count += Number(((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === wanted);
      return count;
    },
    Number.parseInt(colour.slice(1), 16),
  );
