import * as z from "zod";
import { defineShortForm } from "../../core/call/define.ts";
import { usage } from "../../spec/arguments.ts";
import { list } from "../../spec/options.ts";
import { cursor } from "./cursor.ts";

export const click = defineShortForm(cursor, {
  name: "click",
  summary: "Clicks a target.",
  examples: ["click work e3", "click work 'Sign in'", "click work Delete --near docs", "click work 150,45 --double"],
  positional: ["target"],
  tool: "extra",
  without: ["click", "drag_to", "drag_by", "drop", "down", "up"],
  args: (given) => ({ ...given, click: given.right || given.double ? undefined : true }),
});

export const hover = defineShortForm(cursor, {
  name: "hover",
  summary: "Moves the pointer onto a target.",
  examples: ["hover work Account"],
  positional: ["target"],
  tool: "extra",
  without: ["click", "right", "double", "drag_to", "drag_by", "drop", "down", "up", "hold"],
});

export const drag = defineShortForm(cursor, {
  name: "drag",
  summary: "Drags a target to another, or through several.",
  examples: ["drag work Parcel Van", "drag work e7 e4 --drop before", "drag work e9 480,300"],
  positional: (_, named) =>
    named.some((key) => /^(id|label|selector|x)$/.test(key)) ? ["drag_to"] : ["target", "drag_to"],
  tool: "extra",
  without: ["click", "right", "double", "down", "up"],
  options: {
    target: z.string().min(1).optional().describe("What to drag: an id, else X,Y, else a label"),
    drag_to: list("Where to, likewise").optional(),
  },
  args(given) {
    if ((given.drag_to ?? given.drag_by) === undefined) throw usage("drag needs FROM and TO.", "drag");
    return given;
  },
});
