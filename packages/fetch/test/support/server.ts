import { createServer } from "node:http";
import { onTestFinished } from "vitest";
import { fetchPage } from "../../src/index.ts";

export const send =
  (type, body, headers = {}) =>
  (_, response) =>
    response.writeHead(200, { "content-type": type, ...headers }).end(body);

export const redirect =
  (location, headers = {}) =>
  (_, response) =>
    response.writeHead(302, { location, ...headers }).end();

/** A loopback server for one test. `routes` maps a path to HTML or to a handler. */
export async function serve(routes, host = "127.0.0.1") {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    const route = routes[request.url];
    if (route === undefined) response.writeHead(404).end();
    else (typeof route === "function" ? route : send("text/html; charset=utf-8", route))(request, response);
  });
  await new Promise((resolve) => server.listen(0, host, resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const { port } = server.address();
  const url = `http://${host}:${port}`;
  return { url, port, requests, get: (path, options) => fetchPage(url + path, { allowPrivate: true, ...options }) };
}

export async function fetched(route, options) {
  return (await serve({ "/": route })).get("/", options);
}
