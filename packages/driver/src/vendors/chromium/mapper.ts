import { BidiServer } from "chromium-bidi/out/Default/gen/src/bidiMapper/BidiServer.js";
import { MapperCdpConnection } from "chromium-bidi/out/Default/gen/src/cdp/CdpConnection.js";
import type { TextChannel } from "../../bidi/channels.ts";
import type { BidiMessage, BidiTransport } from "../../bidi/client.ts";
import { NewbornTabs } from "./newborn-tabs.ts";
import { PAUSED_IN_BROWSER } from "./request-gate.ts";

/**
 * The mapper awaits no answer when it lets a paused request go on, so the failure for one that is gone meanwhile would
 * end this process as an unhandled rejection. It is told at once that these have worked.
 */
const UNAWAITED = /^\{"id":\d+,"method":"Fetch\.(continueWithAuth"|continueRequest","params":\{"requestId":"[^"]*"\})/;

/** Speaks BiDi to a Chromium that speaks only its DevTools protocol, by running Google's mapper in this process. */
export async function mapperTransport(channel: TextChannel): Promise<BidiTransport> {
  let toMapper: (command: never) => unknown = () => {};
  let toClient: (message: BidiMessage) => void = () => {};
  let onClose = (): void => {};
  let fromDevTools: (text: string) => unknown = () => {};
  let ofBrowser: string | undefined;
  const newborn = new NewbornTabs((text) => fromDevTools(text));
  const devTools: MapperCdpConnection = new MapperCdpConnection({
    setOnMessage(handler) {
      fromDevTools = handler;
    },
    sendMessage(text) {
      newborn.noteDevToolsCommand(text);
      channel.send(text);
      if (!UNAWAITED.test(text)) return;
      const { id, sessionId } = JSON.parse(text);
      queueMicrotask(() => fromDevTools(JSON.stringify({ id, sessionId, result: {} })));
    },
    close: () => channel.close(),
  });
  channel.listen(
    (text) => {
      // The mapper passes on no event of the browser's own session.
      if (ofBrowser && text.startsWith('{"method":"Fetch.requestPaused"') && text.endsWith(ofBrowser))
        return toClient({ type: "event", method: PAUSED_IN_BROWSER, params: JSON.parse(text) } as BidiMessage);
      newborn.noteDevToolsMessage(text, devTools);
      fromDevTools(text);
    },
    () => {
      onClose();
      devTools.close();
    },
  );
  const browserSession = await devTools.createBrowserSession();
  ofBrowser = `"sessionId":"${browserSession.sessionId}"}`;
  await BidiServer.createAndStart(
    {
      setOnMessage: (handler) => {
        toMapper = handler;
      },
      sendMessage(message) {
        newborn.noteBidiMessage(message as object);
        toClient(message as BidiMessage);
      },
      close: () => {},
    },
    devTools,
    browserSession,
    "",
  );
  return {
    send: (message) => toMapper(message as never),
    listen(onMessage, onEnd) {
      toClient = onMessage;
      onClose = onEnd;
    },
    close: () => channel.close(),
  };
}
