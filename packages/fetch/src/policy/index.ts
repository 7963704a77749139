export { isPrivateAddress } from "./addresses.ts";
export { checkDomainPattern, matchesDomain } from "./domains.ts";
