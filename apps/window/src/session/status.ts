import type { SessionState } from "../messages.ts";

export interface Status {
  tone: "waiting" | "person" | "working" | "idle" | "problem";
  text: string;
}

export function statusOf({ problem, questions, takenOver, working }: SessionState): Status {
  if (problem) return { tone: "problem", text: "Not reachable" };
  if (takenOver) return { tone: "person", text: "You have control" };
  if (questions.length > 0) return { tone: "waiting", text: "Waiting for you" };
  return working ? { tone: "working", text: "Working" } : { tone: "idle", text: "Idle" };
}
