import { BidiServer } from "chromium-bidi/out/Default/gen/src/bidiMapper/BidiServer.js";
import { MapperCdpConnection } from "chromium-bidi/out/Default/gen/src/cdp/CdpConnection.js";
import type { TextChannel } from "../../bidi/channels.ts";
import type { BidiMessage, BidiTransport } from "../../bidi/client.ts";
import { NewbornTabs } from "./newborn-tabs.ts";
import { PausedRequests } from "./paused-requests.ts";
import { PAUSED_IN_BROWSER } from "./request-gate.ts";

/** Speaks BiDi to a Chromium that speaks only its DevTools protocol, by running Google's mapper in this process. */
export async function mapperTransport(channel: TextChannel): Promise<BidiTransport> {
  let toMapper: (command: never) => unknown = () => {};
  let toClient: (message: BidiMessage) => void = () => {};
  let onClose = (): void => {};
  let fromDevTools: (text: string) => unknown = () => {};
  let ofBrowser: string | undefined;
  const newborn = new NewbornTabs((text) => fromDevTools(text));
  const paused = new PausedRequests((text) => fromDevTools(text));
  const devTools: MapperCdpConnection = new MapperCdpConnection({
    setOnMessage(handler) {
      fromDevTools = handler;
    },
    sendMessage(text) {
      newborn.noteDevToolsCommand(text);
      for (const command of paused.adjust(text)) channel.send(command);
    },
    close: () => channel.close(),
  });
  channel.listen(
    (text) => {
      // The mapper passes on no event of the browser's own session.
      if (ofBrowser && text.startsWith('{"method":"Fetch.requestPaused"') && text.endsWith(ofBrowser))
        return toClient({ type: "event", method: PAUSED_IN_BROWSER, params: JSON.parse(text) } as BidiMessage);
      paused.noteDevToolsMessage(text);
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
