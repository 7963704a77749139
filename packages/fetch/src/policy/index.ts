export { isPrivateAddress } from "./addresses.ts";
export { checkDomainPattern, isBlockedHost, matchesDomain } from "./domains.ts";
export { withScheme } from "./scheme.ts";
