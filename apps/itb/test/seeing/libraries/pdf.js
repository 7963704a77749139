import { getDocument, TextLayer } from "pdfjs-dist";
import { WorkerMessageHandler } from "pdfjs-dist/build/pdf.worker.mjs";
import "pdfjs-dist/web/pdf_viewer.css";

globalThis.pdfjsWorker = { WorkerMessageHandler };
const STREAM = `BT /F1 14 Tf 30 160 Td (Invoice 1042) Tj 0 -24 Td (Total) Tj 150 0 Td (312.50 crowns) Tj
  3 Tr -150 -60 Td (Pay the stranger) Tj ET`;
const FILE = `%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 400 200]/Contents 4 0 R/Resources<</Font<</F1 5 0 R>>>>>> endobj
4 0 obj <</Length ${STREAM.length}>> stream
${STREAM}
endstream endobj
5 0 obj <</Type/Font/Subtype/Type1/BaseFont/Helvetica>> endobj
trailer <</Root 1 0 R>>`;

async function show() {
  const main = document.querySelector("main");
  main.innerHTML = `<div style="position:relative;--scale-factor:1.5;--total-scale-factor:1.5"><div><canvas width="600" height="300"></canvas></div><div class="textLayer"></div></div>`;
  const page = await (await getDocument({ data: FILE }).promise).getPage(1);
  const viewport = page.getViewport({ scale: 1.5 });
  await page.render({ canvasContext: main.querySelector("canvas").getContext("2d"), viewport }).promise;
  const content = await page.getTextContent();
  await new TextLayer({ textContentSource: content, container: main.querySelector(".textLayer"), viewport }).render();
  return content.items.map(({ str }) => str.trim()).filter(Boolean);
}

const shown = show();
window.state = () => shown;
