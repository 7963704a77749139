import { cycle } from "../../common/task.ts";

export type Note = { title: string; text: string; tags?: string } & Record<string, string>;

const TRADES = ["Cleaning", "Catering", "Forklifts", "Packaging", "Security", "Fuel", "Uniforms", "Pest control"];
const FIRMS = ["Northgate", "Bluewater", "Stonebridge"];
const TOPICS = ["Travel", "Leave", "Purchasing", "Visitors", "Parking", "Overtime"];

export const SUPPLIERS = FIRMS.flatMap((firm, round) =>
  TRADES.map((trade, index) => ({
    title: `${firm} ${trade}`,
    trade,
    current: (round + index) % FIRMS.length === 0,
    days: String(14 + (((round * 8 + index) * 11) % 77)),
  })),
);

const policy = (topic: string, index: number): Note => ({
  title: `${topic} policy`,
  tags: "Policy",
  text: `! Scope

This policy applies to all staff of the depots, and to agency workers after their first month.

! Rules

* Ask your team lead at least ${3 + index} working days ahead.
* Costs above ${150 + index * 25} euros need a second signature.
* Hand in receipts within ${20 + index} days.

! Questions

Write to the office. See also the [[Handbook]].`,
});

export const NOTES: Note[] = [
  { title: "$:/SiteTitle", text: "Harbor wiki" },
  { title: "$:/SiteSubtitle", text: "how we work" },
  { title: "$:/DefaultTiddlers", text: "Handbook" },
  { title: "Handbook", text: "Start with the [[Policies]], the [[Suppliers]] or the [[Meetings]]." },
  ...Object.entries({ Policies: "Policy", Suppliers: "Supplier", Meetings: "Meeting" }).map(([title, tag]) => ({
    title,
    text: `<<list-links "[tag[${tag}]]">>`,
  })),
  ...TOPICS.map(policy),
  ...SUPPLIERS.map(({ title, trade, current, days }) => ({
    title,
    tags: "Supplier",
    text: `|!Service|${trade}|\n|!Contract|${current ? "running" : "ended"}|\n|!Notice period|${days} days|\n|!Payment|30 days net|`,
  })),
  ...Array.from({ length: 9 }, (_, index) => ({
    title: `Staff meeting 2025-0${index + 1}`,
    tags: "Meeting",
    text: `We went through the [[${cycle(TOPICS, index)} policy]], and the bills for ${cycle(TRADES, index).toLowerCase()}.`,
  })),
];
