// What build/build.mjs provides.
declare const ITB_VERSION: string;
/** The command that an `itb_*` executable stands for; empty for `itb`. */
declare const ITB_COMMAND: string;
declare const nodeRequire: NodeJS.Require;

declare module "itb:page-script" {
  const source: string;
  export default source;
}
