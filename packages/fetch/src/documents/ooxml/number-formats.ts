import { format, isDateFormat } from "numfmt";

const DATE = "yyyy-mm-dd";
const TIME = "h:mm:ss";
const each = (ids: number[], code: string): Record<number, string> => Object.fromEntries(ids.map((id) => [id, code]));
const [WHOLE, CENTS] = ["#,##0;(#,##0)", "#,##0.00;(#,##0.00)"];

/**
 * The formats that a workbook names by number alone. Office shows many of them as the reader's country does:
 * here such dates come out as ISO, and such amounts without a currency.
 */
const BUILT_IN: Record<string, string> = {
  ...each([1, 59], "0"),
  ...each([2, 60], "0.00"),
  ...each([3, 61], "#,##0"),
  ...each([4, 62], "#,##0.00"),
  ...each([5, 6, 23, 24, 37, 38, 63, 64], WHOLE),
  ...each([7, 8, 25, 26, 39, 40, 65, 66], CENTS),
  ...each([9, 67], "0%"),
  ...each([10, 68], "0.00%"),
  11: "0.00E+00",
  ...each([12, 69], "# ?/?"),
  ...each([13, 70], "# ??/??"),
  ...each([14, 27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 57, 58, 71, 72, 73, 74, 81], DATE),
  15: "d-mmm-yy",
  16: "d-mmm",
  17: "mmm-yy",
  18: "h:mm AM/PM",
  19: "h:mm:ss AM/PM",
  ...each([20, 32, 75], "h:mm"),
  ...each([21, 33, 76], TIME),
  ...each([22, 77], `${DATE} h:mm`),
  ...each([41, 42], `${WHOLE};-`),
  ...each([43, 44], `${CENTS};-`),
  ...each([45, 78], "mm:ss"),
  ...each([46, 79], "[h]:mm:ss"),
  ...each([47, 80], "mm:ss.0"),
  48: "##0.0E+0",
};
/** Dates in some East Asian countries, and times in others. */
const DATE_OR_TIME = /^(34|35|55|56)$/;
const DAYS_FROM_1900_TO_1904 = 1462;

export function builtInFormat(id: string, value: number): string | undefined {
  if (!DATE_OR_TIME.test(id)) return BUILT_IN[id];
  return value < 1 ? TIME : Number.isInteger(value) ? DATE : `${DATE} ${TIME}`;
}

export function formatted(value: number, code: string | undefined, startsIn1904 = false): string {
  const general = String(Number(value.toPrecision(15)));
  if (!code || /^(general|@)$/i.test(code)) return general;
  // The years of an era or of the Buddhist calendar would be printed as common ones.
  const usable = /\[\$-(x-|[\da-f]{5,})?[^\]]*\].*\bg+e|^g+e/i.test(code) ? DATE : code;
  const isDay = startsIn1904 && isDateFormat(usable) && !/\[[hms]+\]/i.test(usable);
  const options = { throws: false, invalid: general, nbsp: false, dateErrorNumber: true };
  return format(usable, value + (isDay ? DAYS_FROM_1900_TO_1904 : 0), options).trim();
}
