declare module "html-encoding-sniffer" {
  export default function sniff(bytes: Uint8Array, options: { defaultEncoding: string }): string;
}

declare module "css-tree/dist/csstree.esm" {
  export { lexer, string, tokenize, tokenTypes } from "css-tree";
}
