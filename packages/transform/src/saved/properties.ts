const words = (text: string): string[] => text.trim().split(/\s+/);

/** Enough to tell how an element out of view flows, and whether it would show. */
export const FLOW_PROPERTIES = words(
  "display position float visibility opacity overflow overflow-x overflow-y white-space cursor",
);

/**
 * What is recorded of each element in view, whether or not a snapshot asks for it today. Properties that vary together
 * form a group, and elements that agree on a group share its values in the file.
 */
export const PROPERTY_GROUPS = [
  FLOW_PROPERTIES,
  words(`content-visibility contain container-type clip clip-path mask-image transform translate rotate scale perspective
    backface-visibility filter backdrop-filter mix-blend-mode isolation will-change z-index pointer-events user-select
    appearance resize object-fit zoom transform-style box-sizing`),
  words(`color -webkit-text-fill-color -webkit-text-stroke-width -webkit-text-security text-shadow font-family font-size
    font-style font-weight line-height text-indent text-transform text-decoration-line text-overflow -webkit-line-clamp
    text-align direction writing-mode list-style-type list-style-image content fill fill-opacity stroke color-scheme`),
  words(`background-color background-image background-clip background-size background-repeat box-shadow border-image-source
    border-top-left-radius border-top-color border-top-width border-right-width border-bottom-width border-left-width`),
  words(
    "flex-direction flex-wrap flex-grow grid-auto-flow order columns padding-top padding-right padding-bottom padding-left",
  ),
  words("width height left top right bottom"),
];
