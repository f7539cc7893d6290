import { language } from "../language.ts";
import { texts } from "../texts.ts";

export type Method = "GET" | "POST" | "PUT" | "DELETE";

/** The server's refusal of a call. The status is 0 if it did not answer. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    why: string,
  ) {
    super(why);
  }
}

/** The HTTP API of docs/api.md. A path is what follows `/api/`, already percent-encoded. */
export class Api {
  constructor(
    private readonly token: () => string,
    private readonly refused: (why: string) => void,
  ) {}

  /** The answer, as the type that docs/api.md gives it. A refusal is shown to the user, and gives null. */
  call<Answer>(method: Method, path: string, body?: object): Promise<Answer | null> {
    return this.showingRefusal(this.ask<Answer>(method, path, body));
  }

  /** As `call`, for an answer that is not JSON. */
  file(path: string): Promise<Blob | null> {
    return this.showingRefusal(this.blob("GET", path));
  }

  /** As `ask`, for an answer that is not JSON. */
  async blob(method: Method, path: string, body?: object): Promise<Blob> {
    return (await this.fetch(method, path, body)).blob();
  }

  /** As `call`, but a refusal is thrown as `Refused`, for the caller to show. */
  async ask<Answer>(method: Method, path: string, body?: object): Promise<Answer> {
    return (await this.fetch(method, path, body)).json();
  }

  private async fetch(method: Method, path: string, body?: object): Promise<Response> {
    const headers = {
      Authorization: `Bearer ${this.token()}`,
      "Accept-Language": language,
      ...(body && { "Content-Type": "application/json" }),
    };
    const response = await fetch(`/api/${path}`, { method, headers, body: body && JSON.stringify(body) }).catch(() => {
      throw new Refused(0, texts.unreachable);
    });
    if (response.ok) return response;
    const answer: { error?: string } = await response.json().catch(() => ({}));
    throw new Refused(response.status, answer.error ?? `${response.status} ${response.statusText}`);
  }

  private showingRefusal<Answer>(answer: Promise<Answer>): Promise<Answer | null> {
    return answer.catch((error: unknown) => {
      this.refused(error instanceof Refused ? error.message : texts.unreachable);
      return null;
    });
  }
}
