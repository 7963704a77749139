import type { Site } from "../../common/task.ts";

export const USER = "office";
export const PASSWORD = "quay-side-42";
export const REPOSITORY = "harbor/logistics";

/** Calls Gitea's API as the administrator, or through them as another user. */
export async function api<T>(site: Site, method: string, path: string, body?: object, as = USER): Promise<T> {
  const response = await fetch(`${site.url}/api/v1${path}`, {
    method,
    headers: { authorization: `Basic ${btoa(`${USER}:${PASSWORD}`)}`, "content-type": "application/json", sudo: as },
    body: body && JSON.stringify(body),
  });
  const text = await response.text();
  if (!response.ok) throw new Error(`Gitea answered ${method} ${path} with ${response.status}: ${text}`);
  return text && JSON.parse(text);
}
