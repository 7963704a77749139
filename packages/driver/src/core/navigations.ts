import type { BidiEvent } from "../bidi/client.ts";
import { DriverError } from "../common/error.ts";
import { REDIRECTS } from "../network/exchange.ts";

/** One attempt of a frame to go somewhere. */
export interface Navigation {
  id: string | null;
  url: string;
  /** How many began in the tab before it. */
  index: number;
  committed: boolean;
  ended: boolean;
  /** Of its last request, after any redirects. */
  method?: string;
  status?: number;
  /** The request that had this status. */
  answered?: string;
  /** The network's error, if there was one. */
  error?: string;
  /** Whether its document, or the browser's own error page in its place, has been parsed. */
  shown?: boolean;
}

const FIREFOX_ERROR_PAGE = /^about:(?:neterror|certerror|blocked)\?e=(\w+)/;

/** Errors that only mean that the browser stayed where it was, as for a download or a 204. */
export const CALLED_OFF = /ERR_ABORTED|NS_BINDING_ABORTED|NS_BINDING_CANCELLED|NS_ERROR_ABORT|cancel|aborted/i;

const BAD_CERTIFICATE = /ERR_CERT_|nssBadCert|MOZILLA_PKIX|SEC_ERROR|SSL_ERROR_BAD_CERT|NS_ERROR_MODULE_SECURITY/;

export function loadFailure(url: string, why: string, hint: string): DriverError {
  const message = `Could not load ${url}: ${why}`;
  if (!BAD_CERTIFICATE.test(why)) return new DriverError("navigation_failed", message, hint);
  const trust = "The site's certificate is not trusted. If it is your own, accept insecure certificates.";
  return new DriverError("navigation_failed", message, trust, { reason: "bad_certificate" });
}

/** Follows the newest navigation of each frame of a tab. */
export class Navigations {
  begun = 0;
  readonly #newest = new Map<string, Navigation>();

  of(frame: string): Navigation | undefined {
    return this.#newest.get(frame);
  }

  forget(frame: string): void {
    this.#newest.delete(frame);
  }

  /** Returns the navigation that this event has committed, if any. */
  receive(event: BidiEvent): Navigation | undefined {
    if (!("navigation" in event.params) || !event.params.context) return undefined;
    const { context, navigation: id } = event.params;
    const newest = this.#newest.get(context);
    const same = newest?.id === id ? newest : undefined;
    // After a download, Firefox gives the next navigation the same id, and no start of its own.
    const isSpent = same?.ended && !same.committed && same.status !== undefined;
    switch (event.method) {
      case "browsingContext.navigationStarted":
        if (!same || isSpent) this.#begin(context, id, event.params.url);
        break;
      case "network.beforeRequestSent":
        // The first navigation of a new tab may have no start of its own.
        if (id && (!newest || (isSpent && same.answered !== event.params.request.request)))
          this.#begin(context, id, event.params.request.url);
        else if (id && same) same.url = event.params.request.url;
        if (id && this.#newest.get(context)?.id === id)
          Object.assign(this.#newest.get(context) ?? {}, { method: event.params.request.method });
        // A redirect's status is not the page's. Any other is, for Chromium may tell of an answer before its request.
        if (same?.status && REDIRECTS.includes(same.status)) same.status = undefined;
        break;
      case "network.responseStarted":
      case "network.responseCompleted":
        if (same && /^https?:/.test(event.params.response.url))
          Object.assign(same, { status: event.params.response.status, answered: event.params.request.request });
        if (same && (same.status === 204 || same.status === 205)) same.ended = true;
        break;
      case "network.fetchError":
        if (same && !same.committed) Object.assign(same, { error: event.params.errorText, ended: true });
        break;
      case "browsingContext.navigationCommitted": {
        const navigation = same ?? this.#begin(context, id, event.params.url);
        const error = FIREFOX_ERROR_PAGE.exec(event.params.url)?.[1];
        if (!error) return Object.assign(navigation, { committed: true, url: event.params.url });
        return Object.assign(navigation, { error: navigation.error ?? error, ended: true });
      }
      case "browsingContext.domContentLoaded":
      case "browsingContext.load":
        if (newest && (newest.committed || newest.error)) newest.shown = true;
        if (newest?.committed && event.method === "browsingContext.load") newest.ended = true;
        // Chromium reports no commit for the first page of a tab that has no opener.
        if (
          same?.index === 0 &&
          !same.committed &&
          !same.error &&
          same.url.split("#")[0] === event.params.url.split("#")[0]
        ) {
          return Object.assign(same, {
            committed: true,
            url: event.params.url,
            ended: event.method === "browsingContext.load",
          });
        }
        break;
      case "browsingContext.downloadWillBegin":
      case "browsingContext.fragmentNavigated":
        if (newest && !newest.committed && (same || newest.url === event.params.url)) newest.ended = true;
        break;
      case "browsingContext.navigationFailed":
      case "browsingContext.navigationAborted":
        // A page that leaves while it loads is reported as failed just before its successor starts.
        if (same && !same.committed) same.ended = true;
        break;
    }
    return undefined;
  }

  #begin(frame: string, id: string | null, url: string): Navigation {
    const navigation = { id, url, index: this.begun++, committed: false, ended: false };
    this.#newest.set(frame, navigation);
    return navigation;
  }
}
