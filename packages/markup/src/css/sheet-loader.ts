import { charsetOf, decodeCss } from "../input/encoding.ts";
import type { Budget } from "../input/limits.ts";
import { type Resources, resolveUrl } from "../input/resources.ts";
import { mediaApplies } from "./conditions.ts";
import type { PlacedSheet, Styles } from "./rule-index.ts";
import { type LayerPath, parseSheet, type Sheet } from "./sheet.ts";

/** A sheet, and the address that its imports are relative to. */
export interface Source {
  sheet: Sheet;
  url: string;
  id: number;
}

/** Bounds sheets that import each other over and over. */
const MAX_IMPORTS = 2000;
const AT_ONCE = 16;

function isEnabled(owner: Element): boolean {
  const type = owner.getAttribute("type")?.trim() || "text/css";
  if (!/^text\/css\b/i.test(type) || !mediaApplies(owner.getAttribute("media") ?? "")) return false;
  if (owner.localName === "style") return true;
  const relations = (owner.getAttribute("rel") ?? "").toLowerCase().split(/\s+/);
  return relations.includes("stylesheet") && !relations.includes("alternate") && !owner.hasAttribute("disabled");
}

/** Reads and parses each style sheet of a page once, however many frames and shadow roots use it. */
export class SheetLoader {
  /** How many sheets could not be had. */
  missing = 0;
  readonly #resources: Resources;
  readonly #budget: Budget;
  readonly #linked = new Map<string, Promise<Source | undefined>>();
  readonly #inline = new Map<string, Source>();
  #count = 0;

  constructor(resources: Resources, budget: Budget) {
    this.#resources = resources;
    this.#budget = budget;
  }

  async #load(reference: string, base: string, encoding: string): Promise<Source | undefined> {
    const url = reference.trim() ? resolveUrl(reference, base) : undefined;
    if (!url) return undefined;
    if (!this.#linked.has(url.href)) this.#linked.set(url.href, this.#read(url, encoding));
    const source = await this.#linked.get(url.href);
    if (!source) this.missing++;
    return source;
  }

  async #read(url: URL, encoding: string): Promise<Source | undefined> {
    const resource = await this.#resources(url);
    if (!resource) return undefined;
    this.#budget.spendOn(resource);
    const sheet = parseSheet(decodeCss(resource.bytes, charsetOf(resource.contentType), encoding));
    return { sheet, url: resource.url, id: this.#count++ };
  }

  #parse(text: string, url: string): Source {
    const source = this.#inline.get(text) ?? { sheet: parseSheet(text), url, id: this.#count++ };
    this.#inline.set(text, source);
    return { ...source, url };
  }

  /** The sheets of these `style` and `link` elements that apply. */
  async sourcesOf(owners: Element[], base: string, encoding: string): Promise<Source[]> {
    const enabled = owners.filter(isEnabled);
    const titleOf = (owner: Element): string => owner.getAttribute("title") ?? "";
    const preferred = enabled.map(titleOf).find(Boolean);
    const sourceOf = (owner: Element): Source | Promise<Source | undefined> =>
      owner.localName === "style"
        ? this.#parse(owner.textContent ?? "", base)
        : this.#load(owner.getAttribute("href") ?? "", base, encoding);
    const used = enabled.filter((owner) => !titleOf(owner) || titleOf(owner) === preferred);
    const sources: Source[] = [];
    for (let start = 0; start < used.length; start += AT_ONCE) {
      for (const source of await Promise.all(used.slice(start, start + AT_ONCE).map(sourceOf)))
        if (source) sources.push(source);
    }
    return sources;
  }

  /** Follows their imports. */
  async stylesOf(sources: Source[], encoding: string): Promise<Styles> {
    const placed = new Map<unknown, PlacedSheet>();
    const layers: LayerPath[] = [];
    let imports = 0;
    const place = async ({ sheet, url }: Source, layer: LayerPath, importers: Sheet[]): Promise<void> => {
      if (importers.includes(sheet)) return;
      for (const item of sheet.outline) {
        const inner = [...layer, ...(Array.isArray(item) ? item : item.layer)];
        layers.push(inner);
        const imported =
          !Array.isArray(item) && imports++ < MAX_IMPORTS && (await this.#load(item.reference, url, encoding));
        if (imported) await place(imported, inner, [...importers, sheet]);
      }
      // Of a sheet that is used twice, only the later use can win.
      const key = layer.length === 0 ? sheet : layer;
      placed.delete(key);
      placed.set(key, { sheet, layer });
    };
    for (const source of sources) await place(source, [], []);
    return { sheets: [...placed.values()], layers };
  }
}
