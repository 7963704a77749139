import { defineFeature } from "../../core/session/feature.ts";
import { ask } from "./ask.ts";
import { detectLogin } from "./detect-login.ts";
import { newsListener } from "./news.ts";
import { operations } from "./operations.ts";
import { said } from "./said.ts";
import { show } from "./show.ts";
import { tell } from "./tell.ts";

export const feature = defineFeature({
  commands: [detectLogin, ask, show, said, tell],
  listener: newsListener,
  operations,
});
