export { decodeText as decode } from "@itb/markup";
