// Times `itb transform` on pages of 1 MB and 10 MB.
import { printCosts } from "./file-cost.ts";
import { SIZED_PAGES } from "./sized-pages.ts";

const pages = Object.entries(SIZED_PAGES).map(([name, make]) => ({ name, ending: ".html", make }));
printCosts(["transform"], pages, 1);
