/** What each browser's command line or preferences are made from. */
export interface LaunchSettings {
  profile: string;
  headed: boolean;
  scripts: boolean;
  sandbox: boolean;
  hasExtensions: boolean;
  /** An HTTP proxy that needs no password. */
  proxy?: URL;
}
