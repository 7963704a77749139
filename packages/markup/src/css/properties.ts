/** The properties that are worked out, with their initial values. Declarations of any other are skipped. */
const INHERITED = {
  visibility: "visible",
  color: "rgb(0, 0, 0)",
  "-webkit-text-fill-color": "currentcolor",
  "-webkit-text-stroke-width": "0px",
  "-webkit-text-security": "none",
  "text-shadow": "none",
  "font-size": "16px",
  cursor: "auto",
  "white-space": "normal",
  "text-indent": "0px",
  "text-transform": "none",
  "list-style-type": "disc",
  direction: "ltr",
};

const NOT_INHERITED = {
  display: "inline",
  opacity: "1",
  "content-visibility": "visible",
  position: "static",
  float: "none",
  "overflow-x": "visible",
  "overflow-y": "visible",
  width: "auto",
  height: "auto",
  "min-width": "auto",
  "min-height": "auto",
  "max-width": "none",
  "max-height": "none",
  "padding-top": "0px",
  "padding-bottom": "0px",
  left: "auto",
  top: "auto",
  right: "auto",
  bottom: "auto",
  clip: "auto",
  "clip-path": "none",
  transform: "none",
  scale: "none",
  filter: "none",
  "background-color": "rgba(0, 0, 0, 0)",
  "background-image": "none",
  "background-clip": "border-box",
  "flex-direction": "row",
  "flex-grow": "0",
  order: "0",
  content: "normal",
  "animation-name": "none",
  "animation-fill-mode": "none",
  "animation-iteration-count": "1",
};

export const INITIAL_VALUES: ReadonlyMap<string, string> = new Map(Object.entries({ ...INHERITED, ...NOT_INHERITED }));
export const isCustom = (property: string): boolean => property.startsWith("--");
export const isInherited = (property: string): boolean => Object.hasOwn(INHERITED, property) || isCustom(property);

export const ALIASES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    "inline-size": "width",
    "block-size": "height",
    "max-inline-size": "max-width",
    "max-block-size": "max-height",
    "inset-inline-start": "left",
    "inset-block-start": "top",
    "-webkit-clip-path": "clip-path",
    "-webkit-transform": "transform",
    "-webkit-background-clip": "background-clip",
    "-webkit-animation": "animation",
  }),
);
