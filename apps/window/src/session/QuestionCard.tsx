import { KeyRound, MessageCircleQuestion, ShieldAlert } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { act } from "../connection.ts";
import type { OpenQuestion, Question, SessionState } from "../messages.ts";
import { RequestBody } from "./RequestBody.tsx";

const ICONS = { ask: MessageCircleQuestion, write: ShieldAlert, sign_in: KeyRound };

/** A double click on one approval must not also land on the next. */
const ARMED_AFTER_MS = 500;

function titleOf(question: Question): string {
  if (question.kind === "ask") return "The agent asks for your help";
  if (question.kind === "sign_in") return `Let the agent sign in to ${question.host}?`;
  return `Send this to ${new URL(question.url).host}?`;
}

function TimeLeft({ until }: { until: number }): JSX.Element {
  const [now, setNow] = useState(Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(Math.round((until - now) / 1000), 0);
  return <span aria-live="off">{`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")} left`}</span>;
}

function Details({ question }: { question: Question }): JSX.Element {
  if (question.kind === "ask") return <p class="question-text">{question.text}</p>;
  if (question.kind === "sign_in") return <p class="question-text">It wants to {question.what}.</p>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it
    <div class="request" tabIndex={0}>
      <p class="request-line">
        <b>{question.method}</b> {question.url}
      </p>
      <RequestBody {...question} />
      {question.cut && <p class="quiet">There is more, which is too long to show.</p>}
    </div>
  );
}

interface Props {
  session: SessionState;
  question: OpenQuestion;
  /** How many wait behind it. */
  more: number;
}

export function QuestionCard({ session, question, more }: Props): JSX.Element {
  const [text, setText] = useState("");
  const isAsk = question.kind === "ask";
  const [isArmed, setArmed] = useState(isAsk);
  useEffect(() => void setTimeout(() => setArmed(true), ARMED_AFTER_MS), []);
  const Icon = ICONS[question.kind];
  const answer = (approved: boolean): void =>
    void act(session.id, { type: "answer", question: question.id, approved, text });
  const submit = (event: Event): void => {
    event.preventDefault();
    answer(true);
  };
  return (
    <form class="question" aria-label={titleOf(question)} onSubmit={submit}>
      <Icon size={20} />
      <h2>{titleOf(question)}</h2>
      <small>
        {more > 0 && `${more} more · `}
        <TimeLeft until={question.expires} />
      </small>
      <Details question={question} />
      <div class="row">
        {isAsk ? (
          <input
            aria-label="Your answer"
            placeholder="Your answer, if it needs one"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        ) : (
          <small>
            {question.kind === "write" && question.from && `From a page of ${question.from}. `}No answer counts as a
            refusal.
          </small>
        )}
        <button type="button" onClick={() => answer(false)}>
          {isAsk ? "Decline" : "Refuse"}
        </button>
        <button type="submit" class="primary" disabled={!isArmed}>
          {isAsk ? "Done" : "Approve"}
        </button>
      </div>
    </form>
  );
}
