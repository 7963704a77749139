import { BidiServer } from "chromium-bidi/out/Default/gen/src/bidiMapper/BidiServer.js";
import { MapperCdpConnection } from "chromium-bidi/out/Default/gen/src/cdp/CdpConnection.js";
import type { TextChannel } from "../../bidi/channels.ts";
import type { BidiMessage, BidiTransport } from "../../bidi/client.ts";
import { NewbornTabs } from "./newborn-tabs.ts";

/** Speaks BiDi to a Chromium that speaks only its DevTools protocol, by running Google's mapper in this process. */
export async function mapperTransport(channel: TextChannel): Promise<BidiTransport> {
  let toMapper: (command: never) => unknown = () => {};
  let toClient: (message: BidiMessage) => void = () => {};
  let onClose = (): void => {};
  let fromDevTools: (text: string) => unknown = () => {};
  const newborn = new NewbornTabs((text) => fromDevTools(text));
  const devTools: MapperCdpConnection = new MapperCdpConnection({
    setOnMessage(handler) {
      fromDevTools = handler;
    },
    sendMessage(text) {
      newborn.noteDevToolsCommand(text);
      channel.send(text);
    },
    close: () => channel.close(),
  });
  channel.listen(
    (text) => {
      newborn.noteDevToolsMessage(text, devTools);
      fromDevTools(text);
    },
    () => {
      onClose();
      devTools.close();
    },
  );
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
    await devTools.createBrowserSession(),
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
