import type { StatusLine } from "./status.ts";

export const StatusBar = ({ tone, words, offer }: StatusLine) => (
  <p class={`status ${tone}`} role="status">
    {words}
    {offer && (
      <button type="button" onClick={offer.press}>
        {offer.name}
      </button>
    )}
  </p>
);
