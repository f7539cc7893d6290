import type { Soundscape } from "./soundscape.ts";
import "./captions.css";

/** What can be heard, in words, and a frame round the view while that is an alarm. */
export const Captions = ({ sounds }: { sounds: Soundscape }) => (
  <>
    {sounds.alarming && <div class="visual-alarm" />}
    <ul class="sound-captions">
      {sounds.captions.map((caption) => (
        <li key={caption}>{caption}</li>
      ))}
    </ul>
  </>
);
