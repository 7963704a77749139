import { defineFeature } from "../../core/session/feature.ts";
import type { PaneKind } from "../../core/session/pane.ts";
import { tabWith } from "./tab.ts";

/** It is handed the kinds of tab that are not web pages, for no feature imports another. */
export const featureWith = (paneKinds: PaneKind[]) => defineFeature({ commands: [tabWith(paneKinds)] });
