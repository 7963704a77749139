import { untilEnd } from "../../core/person/lifetime.ts";
import { type Answer, personOf } from "../../core/person/person.ts";
import type { HostServices, OperationCall } from "../../core/session/feature.ts";

/** For an MCP server whose client can put questions to the person. No command leads to either. */
export const operations = {
  /** Sends the open questions now, and after each change. */
  async followQuestions(host: HostServices, params: { session: string }, call: OperationCall): Promise<object> {
    const session = host.sessionNamed(params.session, call);
    const person = personOf(session);
    const send = (): void => call.send({ questions: person.questions });
    const unwatch = person.watch(send);
    person.clients++;
    send();
    await untilEnd(session, call.signal);
    person.clients--;
    unwatch();
    return {};
  },

  async answerQuestion(
    host: HostServices,
    params: { session: string; id: string; answer: Answer },
    call: OperationCall,
  ): Promise<object> {
    personOf(host.sessionNamed(params.session, call)).answer(params.id, params.answer);
    return {};
  },
};
