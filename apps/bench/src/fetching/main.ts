// Times `itb fetch` on files of 0.4 MB and 4 MB, in each format that is not a PDF's or an office suite's.
import { printCosts, type SizedFile } from "../file-cost.ts";
import { repeat, SIZED_PAGES } from "../sized-pages.ts";

const PROSE = "The ferry leaves the north pier on the hour, and is back within forty minutes. ".repeat(12);

const message = (n: number): string => `From ada@example.test Mon Mar  4 09:00:00 2024
From: ada@example.test
Subject: Sailing ${n}
Content-Type: text/html

<p>${PROSE}</p>

`;

const item = (n: number): string =>
  `<item><title>Sailing ${n}</title><link>https://example.test/${n}</link><description>&lt;p>${PROSE}</description></item>`;

const pages = Object.entries(SIZED_PAGES).filter(([name]) => ["Python docs", "AdminLTE", "long table"].includes(name));
const files: SizedFile[] = [
  ...pages.map(([name, make]) => ({ name, ending: ".html", make })),
  {
    name: "CSV",
    ending: ".csv",
    make: (bytes) => repeat(bytes, (n) => `${n},Sailing ${n},12.50,2024-03-01,Cork,"Open, late"\n`),
  },
  { name: "mailbox", ending: ".mbox", make: (bytes) => repeat(bytes, message) },
  { name: "feed", ending: ".rss", make: (bytes) => `<rss><channel>${repeat(bytes, item)}</channel></rss>` },
];

printCosts(["fetch", "--timeout", "300"], files, 0.4);
