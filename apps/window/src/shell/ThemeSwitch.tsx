import { Moon, Sun } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** Until the person chooses, the system's theme holds. */
export function ThemeSwitch(): JSX.Element {
  const [chosen, setChosen] = useState(localStorage.getItem("theme"));
  const isDark = chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  useLayoutEffect(() => {
    if (!chosen) return;
    document.documentElement.dataset.theme = chosen;
    localStorage.setItem("theme", chosen);
  }, [chosen]);
  const label = isDark ? "Use the light theme" : "Use the dark theme";
  return (
    <button
      type="button"
      class="icon"
      aria-label={label}
      title={label}
      onClick={() => setChosen(isDark ? "light" : "dark")}
    >
      {isDark ? <Sun size={16} /> : <Moon size={16} />}
    </button>
  );
}
