import { Check, CircleX, Hand, ListChecks, LoaderCircle, MessageSquare, Quote } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Empty } from "../Empty.tsx";
import type { Activity } from "../messages.ts";

const STEP_ICONS = { running: LoaderCircle, success: Check, error: CircleX };
const ICONS = { said: Quote, comment: MessageSquare, person: Hand };
const NEAR_END_PX = 40;
const clock = new Intl.DateTimeFormat(undefined, { timeStyle: "medium", hourCycle: "h23" });

function Words({ line }: { line: Activity }): JSX.Element {
  switch (line.kind) {
    case "step":
      return (
        <p>
          <b>{line.command}</b> {line.detail}
          {line.error && <small class="error">{line.error}</small>}
        </p>
      );
    case "said":
      return (
        <p>
          <small>{line.topic}</small>
          {line.text}
        </p>
      );
    case "comment":
      return (
        <p>
          <small>{line.about ? `You, on ${line.about}` : "You"}</small>
          {line.text}
          <small>{line.read ? "Given to the agent" : "Goes with the agent's next step"}</small>
        </p>
      );
    case "person":
      return <p>{line.text}</p>;
  }
}

function Line({ line }: { line: Activity }): JSX.Element {
  const Icon = line.kind === "step" ? STEP_ICONS[line.status] : ICONS[line.kind];
  return (
    <li data-kind={line.kind} data-status={line.kind === "step" ? line.status : undefined}>
      <Icon size={14} />
      <Words line={line} />
      <time>{clock.format(line.time)}</time>
    </li>
  );
}

/** It keeps to its end as lines come, unless the person has scrolled back. */
export function ActivityList({ activity }: { activity: Activity[] }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const isAtEnd = useRef(true);
  useLayoutEffect(() => {
    if (isAtEnd.current) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [activity]);
  if (activity.length === 0) {
    return (
      <Empty icon={ListChecks} title="Nothing has happened yet">
        The agent's steps, and what the page says, appear here.
      </Empty>
    );
  }
  return (
    <ol
      ref={list}
      class="activity"
      aria-label="Steps, and what the page said"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        isAtEnd.current = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
      }}
    >
      {activity.map((line) => (
        <Line key={line.key} line={line} />
      ))}
    </ol>
  );
}
