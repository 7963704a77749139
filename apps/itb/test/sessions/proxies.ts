import { createServer as createHttpServer, request } from "node:http";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

async function listen(server) {
  const sockets = [];
  server.on("connection", (socket) => sockets.push(socket.on("error", () => {})));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return server.address().port;
}

function join(client, port, head = "") {
  const server = connect(port, "127.0.0.1").on("error", () => client.destroy());
  server.write(head);
  client.pipe(server).pipe(client);
}

/** Each proxy takes every host to be the site on this loopback port, and lists the hosts that it was asked for. */
export async function httpProxy(sitePort, login) {
  const hosts = [];
  const admits = ({ headers }) => !login || headers["proxy-authorization"] === `Basic ${btoa(login)}`;
  const server = createHttpServer((incoming, response) => {
    if (!admits(incoming)) return response.writeHead(407, { "proxy-authenticate": "Basic" }).end();
    const { hostname, pathname, search } = new URL(incoming.url);
    hosts.push(hostname);
    const onward = { host: "127.0.0.1", port: sitePort, path: pathname + search, headers: incoming.headers };
    const relay = (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    incoming.pipe(request(onward, relay).on("error", () => response.destroy()));
  });
  server.on("connect", (incoming, client, head) => {
    if (!admits(incoming)) return client.end("HTTP/1.1 407 Login\r\n\r\n");
    hosts.push(incoming.url.split(":")[0]);
    client.write("HTTP/1.1 200 OK\r\n\r\n");
    join(client, sitePort, head);
  });
  return { hosts, port: await listen(server) };
}

export async function socksProxy(sitePort, login) {
  const hosts = [];
  const server = createServer(async (client) => {
    const next = () => new Promise((resolve) => client.once("data", resolve));
    await next();
    client.write(Buffer.from([5, 2]));
    const given = await next();
    if (`${given.subarray(2, 2 + given[1])}:${given.subarray(3 + given[1])}` !== login) return client.end("\x01\x01");
    client.write(Buffer.from([1, 0]));
    hosts.push(String((await next()).subarray(5, -2)));
    client.write(Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]));
    join(client, sitePort);
  });
  return { hosts, port: await listen(server) };
}

/** Counts every connection to a port, whatever is spoken on it. */
export async function tripwire(host) {
  const wire = { touched: 0, port: 0 };
  const server = createServer((socket) => {
    wire.touched++;
    socket.destroy();
  });
  await new Promise((resolve) => server.listen(0, host, resolve));
  onTestFinished(() => server.close());
  wire.port = server.address().port;
  return wire;
}
