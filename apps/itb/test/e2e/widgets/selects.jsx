import "choices.js/public/assets/styles/choices.css";
import "select2/dist/css/select2.css";
import Choices from "choices.js";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import Select from "react-select";
import select2 from "select2";
import $ from "./jquery.js";

const TREES = "Alder Ash Aspen Beech Birch Cedar Elm Fir Hazel Larch Maple Oak Pine Rowan Willow Yew".split(" ");
const markup = `<option value="">None</option>${TREES.map((tree) => `<option>${tree}</option>`).join("")}`;

document.querySelector("main").innerHTML = `
  <div style="display: grid; gap: 12px; width: 400px">
    <div id="react"></div>
    <label for="hedge">Hedge</label><select id="hedge">${markup}</select>
    <label for="grove">Grove</label><select id="grove" multiple>${markup}</select>
    <label for="timber">Timber</label><select id="timber">${markup}</select>
  </div>`;

const picked = { tree: null, wood: [] };
const options = TREES.map((label) => ({ label, value: label.toLowerCase() }));
flushSync(() =>
  createRoot(document.querySelector("#react")).render(
    <>
      <label htmlFor="tree">Tree</label>
      <Select inputId="tree" options={options} onChange={({ value }) => Object.assign(picked, { tree: value })} />
      <label htmlFor="wood">Wood</label>
      <Select
        inputId="wood"
        isMulti
        options={options}
        onChange={(all) => Object.assign(picked, { wood: all.map(({ value }) => value) })}
      />
    </>,
  ),
);

if (!$.fn.select2) select2(window, $);
$("#hedge, #grove").select2();
const timber = new Choices("#timber");

window.state = () => ({
  ...picked,
  hedge: $("#hedge").select2("data")[0].text,
  grove: $("#grove")
    .select2("data")
    .map(({ text }) => text),
  timber: timber.getValue(true),
});
