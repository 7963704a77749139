const globals = globalThis as unknown as Record<symbol, unknown>;

/** Each bundle has its own copy of these modules, so their state lives on the sandbox's global, where no page can see it. */
export function shared<T>(name: string, create: () => T): T {
  const key = Symbol.for(`itb.${name}`);
  globals[key] ??= create();
  return globals[key] as T;
}

/** An id that no other document gives out. */
export function uniqueId(): string {
  const ids = shared("ids", () => ({ prefix: Math.random().toString(36).slice(2, 10), count: 0 }));
  return `${ids.prefix}.${++ids.count}`;
}
