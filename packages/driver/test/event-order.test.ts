// Orders in which busy browsers have been seen to report.
import { expect, test } from "vitest";
import { Navigations } from "../src/core/navigations.ts";
import { Requests } from "../src/network/requests.ts";

const url = "http://site.test/";
const request = { request: "r", url, method: "GET" };
const event = (method, more = {}) => ({ method, params: { context: "c", navigation: "n", url, request, ...more } });
const answer = (status) => event("network.responseStarted", { response: { url, status } });

function after(...events) {
  const navigations = new Navigations();
  for (const each of [event("browsingContext.navigationStarted"), ...events]) navigations.receive(each);
  return navigations.of("c");
}

test("a status that comes before its request is kept, unless it is a redirect's", () => {
  expect(after(answer(204), event("network.beforeRequestSent"))).toMatchObject({ status: 204, ended: true });
  expect(after(answer(302), event("network.beforeRequestSent")).status).toBeUndefined();
});

test("a stream whose answer comes before its request does not keep the page from rest", () => {
  const requests = new Requests();
  requests.answer({ request, response: { status: 200, mimeType: "text/event-stream" } });
  expect([requests.begin({ request }).request.status, requests.busy]).toEqual([200, false]);
});

test("a page that fails after it has shown is still waited for, since another may follow", () => {
  const failed = event("browsingContext.navigationFailed");
  expect(after(event("browsingContext.navigationCommitted"), failed).ended).toBe(false);
  expect(after(failed).ended).toBe(true);
});
