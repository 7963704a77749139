// A prompt of the browser's own cannot be answered through the protocol, and blocks the page while it is open.
// So the functions that open one are answered in the page's own world, as a person would who says no.
import { PROMPT_EVENT } from "../page/prompts.ts";

type Native = (...args: never[]) => unknown;

/** It is sent as its own source, so it may use nothing of this module. */
function answerPrompts(eventName: string, leavesPasskeys: boolean): void {
  const [Report, dispatch, toJson] = [CustomEvent, dispatchEvent.bind(window), JSON.stringify];
  /** False if the sandbox has cancelled the event. */
  const tell = (type: string, text?: string): boolean =>
    dispatch(new Report(eventName, { detail: toJson({ type, text }), cancelable: true }));
  const refuse = (type: string, name: string, text?: string): Promise<never> => {
    tell(type, text);
    return Promise.reject(new DOMException("The request was declined.", name));
  };
  /** A proxy keeps the function's name, length and native look. */
  const wrap = <Args extends unknown[]>(
    owner: object | undefined,
    name: string,
    answer: (native: () => unknown, ...args: Args) => unknown,
  ): void => {
    const original = owner && (Reflect.get(owner, name) as Native | undefined);
    if (!owner || !original) return;
    const apply = (native: Native, self: unknown, args: Args): unknown =>
      answer(() => Reflect.apply(native, self, args), ...args);
    Reflect.set(owner, name, new Proxy(original, { apply }));
  };
  const prototypeOf = (name: string): object | undefined => Reflect.get(window, name)?.prototype;

  const opensApp = (address: unknown): boolean => {
    const url = URL.canParse(String(address), document.baseURI)
      ? new URL(String(address), document.baseURI)
      : undefined;
    if (!url || /^(https?|file|blob|data|about|javascript|view-source|[\w-]+-extension):$/.test(url.protocol))
      return false;
    tell("external", url.href);
    return true;
  };
  const stopLink = (event: Event): void => {
    const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
    if (link?.href && !event.defaultPrevented && opensApp(link.href)) event.preventDefault();
  };
  // Added anew for each click, so that it comes after the page's own listeners, which may take the link over.
  addEventListener(
    "click",
    () => {
      removeEventListener("click", stopLink);
      addEventListener("click", stopLink);
    },
    true,
  );
  (Reflect.get(window, "navigation") as EventTarget | undefined)?.addEventListener?.("navigate", (event) => {
    if (event.cancelable && opensApp(Reflect.get(event, "destination").url)) event.preventDefault();
  });
  wrap(window, "open", (native, url: unknown) => (url && opensApp(url) ? null : native()));

  wrap(window, "print", () => {
    tell("print");
    for (const type of ["beforeprint", "afterprint"]) dispatch(new Event(type));
  });

  for (const name of leavesPasskeys ? [] : ["get", "create"]) {
    wrap(prototypeOf("CredentialsContainer"), name, (native, options?: CredentialRequestOptions) =>
      // A conditional request only offers passkeys among a field's suggestions.
      options?.publicKey && options.mediation !== "conditional" ? refuse("passkey", "NotAllowedError") : native(),
    );
  }

  const query = navigator.permissions?.query.bind(navigator.permissions);
  const wouldAsk = async (name: string): Promise<boolean> => {
    const status = await query?.({ name } as PermissionDescriptor).catch(() => undefined);
    if (status?.state === "granted") return false;
    tell("permission", name);
    return status?.state !== "denied";
  };
  for (const name of ["getCurrentPosition", "watchPosition"]) {
    wrap(prototypeOf("Geolocation"), name, (native, _found: unknown, failed?: (error: object) => void) => {
      const denial = { code: { value: 1 }, message: { value: "User denied Geolocation" } };
      const deny = (): void => failed?.(Object.create(GeolocationPositionError.prototype, denial));
      // A watch must begin at once, for its caller needs the number.
      const watch = name === "watchPosition" ? native() : undefined;
      void wouldAsk("geolocation").then((asks) => (asks ? deny() : watch === undefined && native()));
      return watch;
    });
  }
  wrap(Reflect.get(window, "Notification"), "requestPermission", async (native, then?: (state: string) => void) => {
    if (!(await wouldAsk("notifications"))) return native();
    then?.("denied");
    return "denied";
  });
  const guard = async (native: () => unknown, permission: string): Promise<unknown> => {
    if (await wouldAsk(permission)) throw new DOMException("Permission denied", "NotAllowedError");
    return native();
  };
  wrap(prototypeOf("MediaDevices"), "getUserMedia", (native, wanted?: MediaStreamConstraints) =>
    guard(native, wanted?.video ? "camera" : "microphone"),
  );
  wrap(prototypeOf("MediaDevices"), "getDisplayMedia", () => refuse("permission", "NotAllowedError", "screen"));
  for (const name of ["read", "readText"])
    wrap(prototypeOf("Clipboard"), name, (native) => guard(native, "clipboard-read"));

  wrap(prototypeOf("Clipboard"), "writeText", async (native, text: unknown) => {
    await native();
    tell("copied", String(text));
  });
  wrap(prototypeOf("Clipboard"), "write", async (native, items: ClipboardItem[]) => {
    await native();
    const plain = [...items].find(({ types }) => types.includes("text/plain"));
    tell("copied", plain && (await (await plain.getType("text/plain")).text()));
  });

  wrap(window, "showSaveFilePicker", (_, options?: { suggestedName?: string }) =>
    refuse("save_file", "AbortError", options?.suggestedName),
  );
  const handleOf = (file: File): object =>
    Object.create(FileSystemFileHandle.prototype, {
      kind: { value: "file" },
      name: { value: file.name },
      getFile: { value: async () => file },
      queryPermission: { value: async () => "granted" },
      requestPermission: { value: async () => "granted" },
      createWritable: { value: () => refuse("save_file", "NotAllowedError", file.name) },
    });
  // Only the chooser of an input can be given files.
  wrap(window, "showOpenFilePicker", (native, options?: { multiple?: boolean }) => {
    if (tell("open_file")) return native();
    const input = Object.assign(document.createElement("input"), { type: "file", multiple: !!options?.multiple });
    input.click();
    return new Promise((resolve) => {
      input.onchange = () => resolve([...(input.files ?? [])].map(handleOf));
    });
  });
}

/** Runs before the page's own scripts. Where the browser can be seen, a person may be there to sign in with a passkey. */
export function promptsDeclaration(isHeaded: boolean): string {
  return `()=>(${answerPrompts})(${JSON.stringify(PROMPT_EVENT)},${isHeaded})`;
}
