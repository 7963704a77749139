// Fields into which no browser lets one type a value.
import { announceChange } from "./dom.ts";
import { held } from "./handles.ts";
import { tick } from "./tick.ts";

export const PICKER_FORMATS: Record<string, string> = {
  date: "a date such as 2031-02-03",
  time: "a time such as 14:05",
  "datetime-local": "a date and time such as 2031-02-03T14:05",
  month: "a month such as 2031-02",
  week: "a week such as 2031-W06",
  color: "a colour such as #ff8800",
  range: "a number within its min, max and step",
};

export async function setPickerValue(
  key: string,
  text: string,
): Promise<{ value: string; kept: boolean; format: string }> {
  const field = held(key) as HTMLInputElement;
  const format = PICKER_FORMATS[field.type] ?? "";
  const wanted = text.trim();
  const isWanted = (): boolean =>
    field.type === "range"
      ? wanted !== "" && Number(field.value) === Number(wanted)
      : field.value.toLowerCase() === wanted.toLowerCase() ||
        field.value === wanted.replace(" ", "T").replace(/(T\d\d:\d\d):00$/, "$1");
  const before = field.value;
  field.focus();
  field.value = wanted;
  // The browser has cleared or rounded what it cannot hold; the old value is worth more than that.
  if (!isWanted()) field.value = before;
  else if (field.value !== before) announceChange(field);
  await tick();
  return { value: field.value, kept: isWanted(), format };
}
