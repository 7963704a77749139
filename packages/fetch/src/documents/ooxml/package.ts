import { posix } from "node:path";
import type { Element } from "domhandler";
import { brief, type Metadata, metadataOf } from "../../content.ts";
import { childElements } from "../../markdown/dom.ts";
import { type Archive, resolvePart } from "../common/archive.ts";
import { children, findText } from "../common/xml.ts";

interface Relationship {
  /** The last word of its type, such as `slide`. */
  type: string;
  /** A part's name, or a URL. */
  target: string;
}

export type Relationships = Map<string | undefined, Relationship>;

/** What a part of a DOCX, XLSX or PPTX file points at, by id. */
export function relationshipsOf(archive: Archive, part: string): Relationships {
  const root = archive.optionalXml(posix.join(posix.dirname(part), "_rels", `${posix.basename(part)}.rels`));
  return new Map(
    children(root, "Relationship").map(({ attribs: { Id, Type = "", Target = "", TargetMode } }) => [
      Id,
      { type: posix.basename(Type), target: TargetMode === "External" ? Target : resolvePart(part, Target) },
    ]),
  );
}

export function targetOf(relationships: Relationships, type: string): string | undefined {
  return [...relationships.values()].find((relationship) => relationship.type === type)?.target;
}

export function mainPartOf(archive: Archive): string | undefined {
  const usual = ["word/document.xml", "xl/workbook.xml", "ppt/presentation.xml"];
  return targetOf(relationshipsOf(archive, ""), "officeDocument") ?? usual.find((name) => archive.has(name));
}

export function propertiesOf(archive: Archive, pages?: number): { title: string; metadata: Metadata } {
  const core = archive.optionalXml("docProps/core.xml");
  return {
    title: brief(findText(core, "title")),
    metadata: metadataOf({
      description: findText(core, "description") || findText(core, "subject"),
      author: findText(core, "creator"),
      language: findText(core, "language"),
      keywords: findText(core, "keywords"),
      published: findText(core, "created"),
      modified: findText(core, "modified"),
      pages,
    }),
  };
}

/** An element's children, with the first of each set of alternatives in its place. The others are for older programs. */
export function chosenContent(parent: Element | undefined): Element[] {
  return (parent ? childElements(parent) : []).flatMap((element) =>
    element.name === "AlternateContent" ? chosenContent(childElements(element)[0]) : element,
  );
}
