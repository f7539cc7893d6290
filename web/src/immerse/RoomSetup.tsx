import { useState } from "preact/hooks";
import { Section } from "../app/widgets.tsx";
import type { Lobby } from "../instruct/answers.ts";
import { useAnswer } from "../instruct/asking.ts";
import { Invitation } from "../instruct/Invitation.tsx";
import { Button, Dialog, Trouble } from "../instruct/parts.tsx";
import { QrCode } from "../instruct/QrCode.tsx";
import type { Drill } from "../net/drill.ts";
import { Screens } from "./Screens.tsx";
import { Trackers } from "./Trackers.tsx";
import { text } from "./texts.ts";
import { Wiring } from "./Wiring.tsx";
import "./immerse.css";

function Sections({ drill }: { drill: Drill }) {
  const { answer: lobby, error } = useAnswer<Lobby>(drill, "lobby");
  if (!lobby) return <Trouble why={error} />;
  // A phone tells how it is held only to a page that it trusts.
  const secure = lobby.doors.find((door) => door.secure) ?? lobby.doors[0];
  return (
    <>
      <Screens link={lobby.doors[0].link} />
      <Section title={text.phone.section}>
        <p>{lobby.lan ? text.phone.scan : text.phone.needsLan}</p>
        {lobby.lan && <QrCode rows={secure.nozzle_qr} label={text.phone.section} />}
        <Invitation link={secure.nozzle_link} />
      </Section>
      <Trackers drill={drill} />
      <Wiring />
    </>
  );
}

/** The button that opens all that a projection room needs. */
export function RoomSetup({ drill }: { drill: Drill }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button act={() => setOpen(true)}>{text.setUp}</Button>
      {open && (
        <Dialog title={text.setUp} close={() => setOpen(false)}>
          <div class="room-setup">
            <Sections drill={drill} />
          </div>
        </Dialog>
      )}
    </>
  );
}
