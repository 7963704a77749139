import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";

interface Props {
  icon: LucideIcon;
  title: string;
  children?: ComponentChildren;
}

/** Stands where there is nothing to show yet, and says what would put something there. */
export function Empty({ icon: Icon, title, children }: Props): JSX.Element {
  return (
    <div class="empty">
      <Icon size={28} strokeWidth={1.5} />
      <strong>{title}</strong>
      {children && <p>{children}</p>}
    </div>
  );
}
