export {
  checkedStateOf,
  describeFlowPoint,
  describeFlowTarget,
  isSameHeld,
  matchFlowTarget,
  pointInHeld,
  selectorOfHeldFrame,
} from "./calls.ts";
export { textChanges } from "./changes.ts";
