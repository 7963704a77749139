import { held } from "@itb/driver/page";

export const actsOnClick = (key: string): boolean =>
  Element.prototype.closest.call(held(key), "a[href],button,input,select,summary,[role=button]") !== null;
