import type { SnapshotNode } from "@itb/transform";

type Children = SnapshotNode["children"];

function leanAttributes({ tag, attributes }: SnapshotNode, title: string): SnapshotNode["attributes"] {
  const { expanded, label, role, ...rest } = attributes;
  // A closed list is a combobox's usual state, and a landmark is often named as its page is.
  const isUsual = role === "combobox" && String(expanded) === "false";
  const isEcho = tag === "group" && role === "main" && title.includes(String(label));
  if (!isUsual && !isEcho) return attributes;
  return {
    ...rest,
    role,
    ...(!isUsual && expanded !== undefined && { expanded }),
    ...(!isEcho && label !== undefined && { label }),
  };
}

/** The same nodes without the attributes that tell a reader nothing new. */
export function lean(children: Children, title: string): Children {
  return children.map((child) =>
    typeof child === "string"
      ? child
      : { ...child, attributes: leanAttributes(child, title), children: lean(child.children, title) },
  );
}
