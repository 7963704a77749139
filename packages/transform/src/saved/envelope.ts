import { TransformError } from "../error.ts";
import { FORMAT_VERSION, type Recording } from "./format.ts";

/** The copy that a browser shows may run nothing. */
const HEAD = `<!doctype html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="script-src 'none'; object-src 'none'">
`;
/** Only at the head of the file, so that a page which quotes the mark is not taken for a saved one. */
const MARK = /^\s*<!doctype html>\s*(?:<(?:html|head|meta)\b[^>]*>\s*)*<template itb-layout="(\d+)">/i;
const END = /<\/template>\s*/i;

/** Printable ASCII on one line survives any change of encoding or line ends. */
const UNSAFE = /[^ -~]|[<>&]/g;
const escapeUnit = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** A saved page: the recording in an inert `template`, and then a copy of the page for browsers. */
export function wrap(recording: Recording, copy: string): string {
  const json = JSON.stringify(recording).replace(UNSAFE, escapeUnit);
  return `${HEAD}<template itb-layout="${recording.version}">${json}</template>\n${copy}`;
}

export const isSavedPage = (start: string): boolean => MARK.test(start);

export function damaged(cause: string): TransformError {
  const hint = "Save the page again with `itb save`, or lay it out afresh with `itb transform --render`.";
  return new TransformError("bad_input", `The layout in this saved page is damaged: ${cause}.`, hint);
}

export function unwrap(text: string): { recording: Recording; copy: string } {
  const [head = "", version] = MARK.exec(text) ?? [];
  if (Number(version) > FORMAT_VERSION) {
    const cause = `The page was saved in format ${version}, and this release reads formats up to ${FORMAT_VERSION}.`;
    throw new TransformError(
      "unsupported",
      cause,
      "Upgrade ITB, or lay the page out afresh with `itb transform --render`.",
    );
  }
  const rest = text.slice(head.length);
  const end = END.exec(rest);
  if (!end) throw damaged("the file is cut short");
  try {
    return { recording: JSON.parse(rest.slice(0, end.index)), copy: rest.slice(end.index + end[0].length) };
  } catch {
    throw damaged("it is not JSON");
  }
}
