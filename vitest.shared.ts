import { defineConfig } from "vitest/config";

/** Browser tests share two cores with their browsers, so the limits only catch a hang. */
export default defineConfig({
  test: { include: ["test/**/*.test.ts"], testTimeout: 90_000, hookTimeout: 90_000, maxWorkers: 2 },
});
