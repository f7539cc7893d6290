import { Connection, type Line, type LineEvents, type Surroundings } from "./connection.ts";
import { deviceMemory, tabMemory } from "./memory.ts";

const pollEveryMs = 250;

function dial(events: LineEvents): Line {
  const socket = new WebSocket(`${location.protocol === "https:" ? "wss" : "ws"}://${location.host}/ws`);
  const listening = new AbortController();
  const { signal } = listening;
  const receive = ({ data }: MessageEvent<ArrayBuffer>) => events.received(new Uint8Array(data), performance.now());
  socket.binaryType = "arraybuffer";
  socket.addEventListener("open", events.opened, { signal });
  socket.addEventListener("message", receive, { signal });
  socket.addEventListener("close", events.closed, { signal });
  return {
    send: (bytes) => socket.readyState === WebSocket.OPEN && socket.send(new Uint8Array(bytes)),
    close: () => {
      listening.abort();
      socket.close();
    },
  };
}

/** Takes the link's token out of the address bar, where a projector would show it. */
function takeToken(): void {
  const given = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!given) return;
  tabMemory.set("token", given);
  // Where storage is turned off, only the address can carry the token through a reload.
  if (tabMemory.lasts) history.replaceState(null, "", location.pathname + location.search);
}

/** Connects to the server that served this page. */
export function connect(part?: Surroundings["part"]): Connection {
  takeToken();
  const connection = new Connection({ dial, tab: tabMemory, device: deviceMemory, part });
  let polledMs = performance.now();
  setInterval(() => {
    const nowMs = performance.now();
    connection.poll(nowMs - polledMs);
    polledMs = nowMs;
  }, pollEveryMs);
  const wake = () => document.hidden || connection.wake();
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  return connection;
}
