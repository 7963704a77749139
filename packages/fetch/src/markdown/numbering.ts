const ROMAN = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});

function roman(number: number): string {
  const [letters, value] = ROMAN.find(([, each]) => each <= number) ?? ["", 0];
  return value ? letters + roman(number - value) : "";
}

function alphabetic(number: number): string {
  return number < 1 ? "" : alphabetic(Math.floor((number - 1) / 26)) + String.fromCharCode(97 + ((number - 1) % 26));
}

/** An item's number in the notation that a list's `type` names. */
export function numeral(number: number, type = "1"): string {
  if (number < 1 || !/^[ai]$/i.test(type)) return String(number);
  const text = /a/i.test(type) ? alphabetic(number) : number < 4000 ? roman(number) : String(number);
  return type === type.toUpperCase() ? text.toUpperCase() : text;
}
