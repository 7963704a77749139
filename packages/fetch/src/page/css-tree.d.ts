// The parser alone: the package's main entry also loads large JSON files, in a way that bundlers miss.
declare module "css-tree/parser" {
  import type { parse } from "css-tree";

  const parser: typeof parse;
  export default parser;
}
