import type { ControlState } from "../../layout/index.ts";

function chosenOptions(select: Element): number[] {
  const options = [...select.querySelectorAll("option")];
  const marked = options.flatMap((option, index) => (option.hasAttribute("selected") ? [index] : []));
  if (select.hasAttribute("multiple")) return marked;
  if (marked.length > 0 || Number(select.getAttribute("size")) > 1) return marked.slice(-1);
  const first = options.findIndex((option) => !option.hasAttribute("disabled"));
  return first < 0 ? [] : [first];
}

function rangeValue(input: Element): string {
  const read = (name: string, fallback: number): number => {
    const number = Number.parseFloat(input.getAttribute(name) ?? "");
    return Number.isNaN(number) ? fallback : number;
  };
  const [min, max] = [read("min", 0), read("max", 100)];
  return String(Math.max(min, Math.min(max, read("value", Math.round((min + max) / 2)))));
}

/** The state that a control has as its page loads. */
export function initialControlState(element: Element): ControlState {
  if (element.localName === "select") return { chosen: chosenOptions(element) };
  if (element.localName === "textarea") return { value: element.textContent ?? "" };
  const type = element.getAttribute("type")?.toLowerCase();
  const value = (element.getAttribute("value") ?? "").replace(/[\r\n]/g, "");
  if (type === "checkbox" || type === "radio") return { checked: element.hasAttribute("checked") };
  if (type === "password") return { value: "•".repeat([...value].length) };
  if (type === "range") return { value: rangeValue(element) };
  if (type === "color") return { value: value || "#000000" };
  return { value: type === "file" ? "" : value };
}
