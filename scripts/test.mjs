// npm test: sets everything up, and runs each package's tests in turn.
import { ITB, installAndBuild, installTestPackages, pnpm, run } from "./setup.mjs";

installAndBuild();
for (const browser of ["chromium", "firefox"]) run(process.execPath, [ITB, "install", browser]);
installTestPackages();
pnpm(["exec", "turbo", "run", "test", "--concurrency=1", "--continue", "--log-prefix=none", "--output-logs=new-only"], {
  stdio: ["ignore", 1, 2],
});
