export { snapshot } from "./reading/snapshot.ts";
