import { lengthOf, type StyledBox, sets, shareOf } from "./box.ts";

/** What an element's transforms do to it along each axis. A turn within the page's plane is ignored. */
export interface Transform {
  scaleX: number;
  scaleY: number;
  /** In pixels. */
  x: number;
  y: number;
  /** As a share of its own width. */
  ownX: number;
  /** Below zero, it shows its back. */
  facing: number;
}

const IDENTITY: Transform = { scaleX: 1, scaleY: 1, x: 0, y: 0, ownX: 0, facing: 1 };
const RADIANS_IN: Record<string, number> = { deg: Math.PI / 180, grad: Math.PI / 200, rad: 1, turn: 2 * Math.PI };

function cosineOf(angle: string): number {
  return Math.cos(Number.parseFloat(angle) * (RADIANS_IN[angle.replace(/^[-+\d.]+/, "")] ?? 0));
}

function effectOf(name: string, [first = "", ...rest]: string[]): Partial<Transform> {
  const ownX = first.endsWith("%") ? shareOf(first) : 0;
  const at = (index: number): number => Number(index ? rest[index - 1] : first);
  switch (name.replace(/(?<=translate|scale)3d/, "")) {
    case "translate":
    case "translatex":
      return { x: lengthOf(first), ownX, y: lengthOf(rest[0] ?? "0") };
    case "translatey":
      return { y: lengthOf(first) };
    case "scale":
      return { scaleX: shareOf(first), scaleY: shareOf(rest[0] ?? first) };
    case "scalex":
      return { scaleX: shareOf(first) };
    case "scaley":
      return { scaleY: shareOf(first) };
    case "rotatex":
      return { scaleY: cosineOf(first), facing: cosineOf(first) };
    case "rotatey":
      return { scaleX: cosineOf(first), facing: cosineOf(first) };
    case "matrix":
      return { scaleX: Math.hypot(at(0), at(1)), scaleY: Math.hypot(at(2), at(3)), x: at(4), y: at(5) };
    case "matrix3d":
      return {
        scaleX: Math.hypot(at(0), at(1)),
        scaleY: Math.hypot(at(4), at(5)),
        x: at(12),
        y: at(13),
        facing: at(10),
      };
    default:
      return {};
  }
}

export function transformOf(box: StyledBox): Transform {
  let list = sets(box, "translate") ? `translate(${box.style("translate")})` : "";
  if (sets(box, "rotate")) list += box.style("rotate").replace(/^([xy]) (.*)$/, "rotate$1($2)");
  if (sets(box, "scale")) list += `scale(${box.style("scale")})`;
  if (sets(box, "transform")) list += box.style("transform");
  if (!list) return IDENTITY;
  const total = { ...IDENTITY };
  const factor = (value = 1): number => (Number.isNaN(value) ? 1 : value);
  for (const [, name = "", inside = ""] of list.toLowerCase().matchAll(/([a-z]+(?:3d)?)\(([^()]*)\)/g)) {
    const effect = effectOf(name, inside.trim().split(/[\s,]+/));
    total.x += (effect.x || 0) * total.scaleX;
    total.y += (effect.y || 0) * total.scaleY;
    total.ownX += effect.ownX || 0;
    total.scaleX *= factor(effect.scaleX);
    total.scaleY *= factor(effect.scaleY);
    total.facing *= factor(effect.facing);
  }
  return total;
}

/** By how much it is shrunk along the axis that shrinks most. */
export function leastScaleOf(box: StyledBox): number {
  const { scaleX, scaleY } = transformOf(box);
  const zoom = shareOf(box.style("zoom")) || 1;
  return Math.min(Math.abs(scaleX), Math.abs(scaleY)) * zoom;
}
