/// <reference path="../modules.d.ts" />
// The package's main entry reads its data through Node's `require`; this build carries it inline.
export { lexer, string as cssString, tokenize, tokenTypes } from "css-tree/dist/csstree.esm";
