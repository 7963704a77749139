import { KeyRound, MessageCircleQuestion, ShieldAlert } from "lucide-preact";
import { Fragment, type JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { act } from "../connection.ts";
import type { OpenQuestion, Question, SessionState } from "../messages.ts";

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

/** JSON is shown as it is sent: parsing it would round its long numbers and hide a key that comes twice. */
function Body({ body, contentType = "" }: Question & { kind: "write" }): JSX.Element {
  if (body === undefined) return <p class="quiet">The browser does not tell what this request holds.</p>;
  if (body === "") return <p class="quiet">It has no content.</p>;
  if (!contentType.includes("x-www-form-urlencoded") || !body.includes("=")) return <pre>{body}</pre>;
  return (
    <dl>
      {[...new URLSearchParams(body)].map(([name, value], index) => (
        <Fragment key={index}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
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
      <Body {...question} />
      {question.cut && <p class="quiet">There is more, which is too long to show.</p>}
    </div>
  );
}

export function QuestionCard({ session, question }: { session: SessionState; question: OpenQuestion }): JSX.Element {
  const [text, setText] = useState("");
  const isAsk = question.kind === "ask";
  const [isArmed, setArmed] = useState(isAsk);
  useEffect(() => void setTimeout(() => setArmed(true), ARMED_AFTER_MS), []);
  const Icon = ICONS[question.kind];
  const more = session.questions.length - 1;
  const answer = (approved: boolean): void =>
    void act(session.id, { type: "answer", question: question.id, approved, text });
  const submit = (event: Event): void => {
    event.preventDefault();
    answer(true);
  };
  return (
    <form class="question" aria-labelledby="question-title" onSubmit={submit}>
      <Icon size={20} />
      <h2 id="question-title">{titleOf(question)}</h2>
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
