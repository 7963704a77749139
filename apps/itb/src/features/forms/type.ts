import { defineShortForm } from "../../core/call/define.ts";
import { input } from "./input.ts";

export const typeCommand = defineShortForm(input, {
  name: "type",
  summary: "Types text in place of a target's content; with no target, at the caret.",
  examples: ["type work Email ada@example.test", "type work e4 'tide tables' --submit"],
  positional: (words, named) =>
    words.length > 1 || named.some((key) => /^(text|select_text|caret|select)$/.test(key))
      ? ["target", "text"]
      : ["text"],
  tool: "extra",
});
