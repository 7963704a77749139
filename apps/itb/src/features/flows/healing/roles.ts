// Which roles may stand in for each other.

const FAMILIES = [
  /^(button|link|menuitem|tab|text|option|treeitem)$/,
  /^(textbox|searchbox|combobox|spinbutton)$/,
  /^(combobox|listbox)$/,
  /^(checkbox|switch|menuitemcheckbox)$/,
  /^(table|grid|list|box)$/,
];

export const isField = (role: string): boolean =>
  /^(textbox|searchbox|combobox|spinbutton|listbox|checkbox|switch|radio|slider|file)$/.test(role);

export const areKin = (a: string, b: string): boolean =>
  a === b || FAMILIES.some((family) => family.test(a) && family.test(b));
