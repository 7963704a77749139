import { ImageOff, LoaderCircle, MousePointer2 } from "lucide-preact";
import type { JSX } from "preact";
import { Empty } from "../Empty.tsx";
import type { SessionState, TabState } from "../messages.ts";
import { CommentLayer } from "./CommentLayer.tsx";
import { ControlLayer } from "./ControlLayer.tsx";
import { placeAt, type Size } from "./geometry.ts";
import { PageDialog } from "./PageDialog.tsx";
import type { Watched } from "./watch.ts";

interface Props {
  session: SessionState;
  tab: TabState;
  watched: Watched;
  isCommenting: boolean;
  endComment(): void;
}

function AgentMarks({ watched, size }: { watched: Watched; size: Size }): JSX.Element {
  const { pointer, target } = watched.marks.value;
  return (
    <>
      {target && <div key={JSON.stringify(target)} class="agent-target" style={placeAt(target, size)} />}
      {pointer && (
        <div class="agent-pointer" style={placeAt(pointer, size)} aria-hidden="true">
          <MousePointer2 size={20} />
          <span>Agent</span>
        </div>
      )}
    </>
  );
}

function Screen({ session, tab, watched, isCommenting, endComment }: Props): JSX.Element {
  const screen = watched.screen.value;
  if (!screen) return <Empty icon={LoaderCircle} title="Waiting for the first picture…" />;
  if (screen.kind === "none") {
    return (
      <Empty icon={ImageOff} title="No picture">
        {screen.reason}
      </Empty>
    );
  }
  if (screen.kind === "text") {
    return (
      <div class="text-screen" data-kind={tab.kind}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it */}
        <pre tabIndex={0}>{screen.text}</pre>
        {session.takenOver && tab.kind === "terminal" && <ControlLayer session={session.id} tab={tab.id} />}
      </div>
    );
  }
  const size = { width: screen.width, height: screen.height };
  return (
    <div class="picture" style={{ "--width": size.width, "--height": size.height }}>
      <img
        src={`data:image/jpeg;base64,${screen.data}`}
        alt={`The live page: ${tab.title || tab.url}`}
        draggable={false}
      />
      {!session.takenOver && <AgentMarks watched={watched} size={size} />}
      {session.takenOver && !isCommenting && <ControlLayer session={session.id} tab={tab.id} size={size} />}
      {isCommenting && <CommentLayer session={session.id} tab={tab.id} size={size} onEnd={endComment} />}
    </div>
  );
}

function hintFor({ session, isCommenting }: Props): string {
  if (isCommenting) return "Click what you want to comment on, or move there with the arrow keys and press Enter.";
  if (session.takenOver) return "The agent is paused. Your mouse and keys go to this tab; press Esc twice to leave it.";
  return "You are watching. Take over to use this tab yourself.";
}

export function Stage(props: Props): JSX.Element {
  const { session, tab } = props;
  return (
    <>
      <div class="stage">
        <Screen {...props} />
        {tab.dialog && <PageDialog session={session} tab={tab.id} dialog={tab.dialog} />}
      </div>
      <p class="stage-hint" id="stage-hint" role="status">
        {hintFor(props)}
      </p>
    </>
  );
}
