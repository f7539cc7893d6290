// OpenRTI's server on loopback. Without one, the test that imports this is skipped.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { freePort, until } from "./harness.ts";

const program = process.env.RTI_SERVER ?? "";
if (!program) {
  console.log("Skipped: no RTI is installed. Set RTI_HOME to one, and build again.");
  process.exit(77);
}

export interface Rti {
  url: string;
  flags(site: string): string[];
  kill(): Promise<void>;
  start(): Promise<void>;
}

export async function withRti(body: (rti: Rti) => Promise<void>): Promise<void> {
  const port = await freePort();
  const url = `rti://127.0.0.1:${port}`;
  const listens = () =>
    new Promise<boolean>((answer) => {
      const socket = connect(port, "127.0.0.1", () => answer(Boolean(socket.destroy()))).on("error", () =>
        answer(false),
      );
    });
  const rti: Rti = {
    url,
    flags: (site) => ["--rti", url, "--federation", "exercise", "--site", site],
    kill: async () => undefined,
    start: () => {
      const child = spawn(program, ["-i", `127.0.0.1:${port}`], { stdio: "ignore" });
      const exited = once(child, "exit");
      rti.kill = async () => {
        child.kill("SIGKILL");
        await exited;
      };
      return until("the RTI listens", listens);
    },
  };
  await rti.start();
  await body(rti).finally(() => rti.kill());
}
