// Orders in which busy browsers have been seen to report.
import { expect, test } from "vitest";
import { Downloads } from "../src/core/downloads.ts";
import { Interception } from "../src/core/interception.ts";
import { Navigations } from "../src/core/navigations.ts";
import { Requests } from "../src/network/requests.ts";
import { PausedRequests } from "../src/vendors/chromium/paused-requests.ts";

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

test("after a download, Firefox's next navigation has the old id and no start, and is a new one all the same", () => {
  const next = event("network.beforeRequestSent", { request: { ...request, request: "r2", url: `${url}next` } });
  expect(after(answer(200), event("browsingContext.downloadWillBegin"), next)).toMatchObject({
    index: 1,
    url: `${url}next`,
    ended: false,
  });
});

test("a new tab's first page may have neither a start nor a commit", () => {
  const navigations = new Navigations();
  navigations.receive(event("network.beforeRequestSent"));
  expect(navigations.receive(event("browsingContext.load"))).toMatchObject({ committed: true, ended: true });
});

test("Firefox's error page is no commit, and the network's own error is the one that is kept", () => {
  const errorPage = event("browsingContext.navigationCommitted", { url: "about:neterror?e=connectionFailure" });
  expect(after(errorPage)).toMatchObject({ committed: false, ended: true, error: "connectionFailure" });
  expect(after(event("network.fetchError", { errorText: "NS_ERROR_REFUSED" }), errorPage).error).toBe(
    "NS_ERROR_REFUSED",
  );
});

test("a late answer to a navigation that was replaced does not become its successor's", () => {
  const second = event("browsingContext.navigationStarted", { navigation: "n2" });
  expect(after(second, answer(500))).toEqual({ id: "n2", url, index: 1, committed: false, ended: false });
});

test("downloads from one address that end out of order keep their names, with ids or without", () => {
  for (const [first, second, filepath] of [
    ["a", "b", "/d/b"],
    [null, null, "/d/february(1).csv"],
  ]) {
    const downloads = new Downloads();
    downloads.begin({ url, navigation: first, suggestedFilename: "january.csv" });
    downloads.begin({ url, navigation: second, suggestedFilename: "february.csv" });
    expect(downloads.end({ url, navigation: second, status: "complete", filepath }).name).toBe("february.csv");
    expect(downloads.runningSince(0).map(({ name }) => name)).toEqual(["january.csv"]);
  }
});

test("a challenge that names the address before a redirect does not get that address's login", () => {
  const hop = event("network.beforeRequestSent", {
    redirectCount: 1,
    request: { ...request, url: "http://other.test/" },
  });
  const redirect = event("network.responseStarted", { redirectCount: 0, response: { status: 302 } });
  const actionAfter = (...events) => {
    const sent = [];
    const interception = new Interception({ raw: async (_, { action }) => sent.push(action) });
    for (const each of events) interception.followRedirects(each);
    const login = (challenge) => (challenge.url === url ? { username: "a", password: "b" } : undefined);
    interception.answer({ request, redirectCount: 0, response: { status: 401 } }, [login]);
    return sent[0];
  };
  const orders = [[], [redirect, hop], [hop, redirect], [redirect]];
  expect(orders.map((events) => actionAfter(...events))).toEqual(["provideCredentials", "cancel", "cancel", "cancel"]);
});

test("a worker's request is released in the page that paused it, though the worker told of it last", () => {
  const paused = new PausedRequests(() => {});
  paused.noteDevToolsMessage(
    JSON.stringify({ method: "Fetch.requestPaused", params: { requestId: "job-1" }, sessionId: "PAGE" }),
  );
  const release = { id: 1, method: "Fetch.continueRequest", params: { requestId: "job-1" }, sessionId: "WORKER" };
  expect(JSON.parse(paused.adjust(JSON.stringify(release))[0])).toEqual({ ...release, sessionId: "PAGE" });
});
