import { reportApi } from "./api-report.mjs";
import { PUBLISHED } from "./workspace.mjs";

for (const item of PUBLISHED) reportApi(item, "rewrite");
