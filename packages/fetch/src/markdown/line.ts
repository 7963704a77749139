/** Markup around running text, such as `**` or a link. */
export interface Mark {
  open: string;
  close: string;
  /** A link is written once, even if it wraps several blocks. */
  kind: "style" | "link" | "code";
}

/** Escapes only what would otherwise read as markup: every backslash costs a token. */
export function escapeMarkdown(text: string, inLink: boolean): string {
  const escaped = text.replace(
    /\\(?![\p{L}\p{N} ])|`|(?<! )\*|\*(?! )|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|<(?=[A-Za-z/!?])|~(?=~)|&(?=#?\w{1,32};)/gu,
    "\\$&",
  );
  return escaped.replace(inLink ? /[[\]]/g : /\](?=[(:])/g, "\\$&");
}

/** A run of backticks that the code does not hold. */
export function fenceFor(code: string, shortest: number): string {
  let length = shortest;
  for (const [run] of code.matchAll(/`+/g)) length = Math.max(length, run.length + 1);
  return "`".repeat(length);
}

function escapeLineStarts(markdown: string): string {
  return markdown
    .replace(/^(?=#{1,6}(?: |$)|>|[-+](?: |$)|[-=]+$|\|)/gm, "\\")
    .replace(/^(\d{1,9})([.)] )/gm, "$1\\$2");
}

/** Collects the running text of one block after another, as Markdown and as plain text. */
export class Line {
  #markdown = "";
  #plain = "";
  /** Text since the last markup. It is escaped as a whole, so that no markup is forged across elements. */
  #run = "";
  #gap = "";
  #marks: Mark[] = [];
  /** A mark is written only once text follows it, so none is empty or starts with a space. */
  #written: Mark[] = [];

  text(text: string): void {
    const spaced = text.replace(/\s+/g, " ");
    const core = spaced.trim();
    if (spaced.startsWith(" ")) this.space();
    if (!core) return;
    this.#begin();
    this.#run += core;
    this.#plain += core;
    if (spaced.endsWith(" ")) this.space();
  }

  get endsInDigit(): boolean {
    return !this.#gap && /\d/.test(this.#run.at(-1) ?? "");
  }

  /** Something that is Markdown already, such as an image. */
  atom(markdown: string, plain: string): void {
    this.#begin();
    this.#settle();
    this.#markdown += markdown;
    this.#plain += plain;
  }

  space(): void {
    this.#gap ||= " ";
  }

  lineBreak(): void {
    this.#gap = "\n";
  }

  within(mark: Mark, fill: () => void): void {
    const repeats = (outer: Mark): boolean => outer.kind === "code" || outer.open === mark.open;
    if (!this.#marks.some(repeats)) this.#marks.push(mark);
    fill();
    this.#marks = this.#marks.filter((other) => other !== mark);
  }

  /** Ends the block, and gives its text unless it has none. */
  take(): { markdown: string; plain: string } | undefined {
    if (!this.#plain) return undefined;
    this.#closeFrom(0);
    const taken = { markdown: escapeLineStarts(this.#markdown), plain: this.#plain };
    this.#markdown = this.#plain = this.#gap = "";
    return taken;
  }

  #begin(): void {
    let kept = 0;
    for (const written of this.#written) {
      const mark = this.#marks[kept];
      if (!mark || (mark !== written && (mark.kind === "link" || mark.open !== written.open || this.#gap))) break;
      this.#written[kept++] = mark;
    }
    if (kept < this.#written.length) this.#closeFrom(kept);
    if (this.#plain) {
      this.#run += this.#gap;
      this.#plain += this.#gap;
    }
    this.#gap = "";
    for (const mark of this.#marks.slice(kept)) {
      this.#settle(mark.kind === "link");
      this.#markdown += mark.open;
      this.#written.push(mark);
    }
  }

  #closeFrom(index: number): void {
    this.#settle();
    for (const mark of this.#written.splice(index).reverse()) {
      this.#markdown += mark.close;
      if (mark.kind === "link") this.#marks = this.#marks.filter((other) => other !== mark);
    }
  }

  #settle(beforeLink = false): void {
    const run = this.#run;
    if (!run) return;
    this.#run = "";
    if (this.#written.at(-1)?.kind === "code") {
      const fence = fenceFor(run, 1);
      const pad = fence.length > 1 ? " " : "";
      this.#markdown += fence + pad + run + pad + fence;
      return;
    }
    const inLink = this.#written.some((mark) => mark.kind === "link");
    const escaped = escapeMarkdown(run, inLink);
    this.#markdown += beforeLink ? escaped.replace(/!$/, "\\!") : escaped;
  }
}
