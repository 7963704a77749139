// The way out from under a cover.
import { held } from "@itb/driver/page";
import { lineOf, reader } from "../../page/reader.ts";

/** The least committing first. */
const CLOSERS = [
  /^(close|dismiss|schlie(ß|ss)en|fermer|cerrar|chiudi|fechar|sluiten|lukk|stäng|закрыть|关闭|閉じる)(?!\p{L})|^[×✕✖⨯╳x]$|^(times|cross|xmark)$/iu,
  /^(cancel|no,? thanks|not now|maybe later|skip|got it|ok(ay)?$|done$|reject|decline|(only )?necessary)/i,
];
const MOST_LISTED = 4;
const MOST_TRIED = 60;

export interface WayOut {
  /** The control that closes the cover, if one says so. */
  close?: { id: string; text: string };
  controls: { id: string; text: string }[];
}

export function wayOutOf(coverId: string, targetKey: string): WayOut {
  const around = new Set(lineOf(held(targetKey)));
  const cover = lineOf(reader.byId(coverId)[0]).findLast((part) => !around.has(part));
  const all = reader.controls();
  const floats = (part: Element): boolean => !around.has(part) && getComputedStyle(part).position === "fixed";
  const own = all.filter((control) => cover && lineOf(control).includes(cover));
  // A backdrop is often empty, and its dialog stands beside it.
  const candidates = own.length > 0 ? own : all.filter((control) => lineOf(control).some(floats));
  const controls = candidates
    .slice(0, MOST_TRIED)
    .filter((control) => "point" in reader.aim(control))
    .map((control) => reader.describe(control))
    .filter(({ disabled }) => !disabled)
    .map(({ id, text }) => ({ id, text: text.slice(0, 40) }));
  const close = CLOSERS.map((closer) => controls.find(({ text }) => closer.test(text))).find(Boolean);
  return { close, controls: controls.slice(0, MOST_LISTED) };
}
