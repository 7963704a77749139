// A site with one of each thing that a flow must carry. What reaches its server is the judge.
import { text as bodyOf } from "node:stream/consumers";
import { serve } from "../support/site.ts";

const TELL = `<script>const tell=(what)=>fetch("/tell",{method:"POST",body:what}).then((answer)=>answer.text())</script>`;
const PARTS = ["Brass hinge", "Oak handle", "Steel hook"];

const home = (
  other,
  parts,
) => `<title>Workshop</title>${TELL}<h1>Workshop</h1><p id="out" role="status" style="height:20px"></p>
  <table><tr><th>Part<th>Stock<th>Action</tr>${parts.map((part, at) => `<tr><td>${part}<td>${at + 4}<td><button id="row${at}">Retire</button>`).join("")}</table>
  <script>for(const button of document.querySelectorAll("td button"))button.onclick=async()=>{
    const part=button.closest("tr").cells[0].textContent,why=prompt("Why?");
    if(why)out.textContent=await tell("retired "+part+": "+why)}</script>
  <p><label>Drawing <input type="file" onchange="tell('uploaded '+files[0].name)"></label>
  <p><a href="/help" target="_blank">Help</a></p>
  <canvas width="200" height="40" style="background:tan" onclick="tell('canvas '+(event.offsetX>150?'right':'left'))"></canvas>
  <div style="display:flex;gap:40px;user-select:none"><div id="crate" onmousedown="window.lifted=true">Crate</div>
    <div id="van" onmouseup="window.lifted&&tell('crate in van')" style="padding:0 40px">Van</div></div>
  <iframe title="Notes" src="${other}/notes" height="60"></iframe>
  <form method="post" action="/order"><label>Full name <input name="who"></label>
    <label>Size <select name="size"><option>Small<option>Large</select></label>
    <label><input type="checkbox" name="wrap"> Gift wrap</label> <button>Place order</button></form>`;

export async function workshop() {
  const state = { heard: [], parts: PARTS, isBroken: false };
  const html = (response, body) => response.writeHead(200, { "content-type": "text/html;charset=utf-8" }).end(body);
  const tell = async (request, response) => {
    state.heard.push(await bodyOf(request));
    html(response, "Noted in the log");
  };
  const other = await serve(
    { "/tell": tell, "/notes": `${TELL}<button onclick="tell('signed')">Sign off</button>` },
    { host: "localhost" },
  );
  const site = await serve({
    "/": (_, response) => html(response, `<!doctype html>${home(other.url, state.parts)}`),
    "/tell": tell,
    "/help": `${TELL}<h1>Help desk</h1><button onclick="tell('asked')">Ask us</button>`,
    "/order": async (request, response) => {
      const form = Object.values(Object.fromEntries(new URLSearchParams(await bodyOf(request))));
      state.heard.push(`ordered ${form.join("/")}`);
      html(
        response,
        state.isBroken
          ? "<h1>Sold out</h1>"
          : `<h1>Thank you</h1><table><tr><th>Name<th>Size<tr><td>${form[0].replaceAll("<", "&lt;")}<td>${form[1]}</table>`,
      );
    },
  });
  return Object.assign(state, { url: site.url, close: () => [site, other].map(({ close }) => close()) });
}

export const RECORDED = { who: "Ada Byron", part: "Oak handle" };
export const vars = (values) => Object.entries(values).flatMap(([name, value]) => ["--var", `${name}=${value}`]);

/** What the server hears of the whole flow. */
export const heardFor = ({ who, part }) =>
  [
    `retired ${part}: worn`,
    "uploaded plan.txt",
    "asked",
    "canvas right",
    "crate in van",
    "signed",
    `ordered ${who}/Large/on`,
  ].sort();

/** Records flow.json in the folder of `itb`, mostly by ids and coordinates, which a flow cannot keep. */
export async function record(itb, site) {
  itb.file("plan.txt", "A plan");
  const page = await itb.start(site.url);
  const [canvas] = (await page.ok("query", "canvas")).matches;
  await page.ok("click", "row1");
  await page.ok(
    "do",
    "dialog accept -t worn --wait-for Noted",
    "upload --label Drawing -f plan.txt",
    "click Help",
    "click 'Ask us'",
    "tab switch t1",
    `click ${canvas.x + 180},${canvas.y + 20}`,
    "drag crate van",
    "click 'Sign off'",
    `fill '{"Full name": "${RECORDED.who}", "Size": "Large", "Gift wrap": true}'`,
    "click 'Place order'",
  );
  await itb.ok("flow", "save", page.id, "-o", "flow.json", ...vars(RECORDED));
  return page;
}
