import { Fragment, type JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Question } from "../messages.ts";

type Write = Question & { kind: "write" };

/** Rejects for anything but a whole form. */
async function fieldsOf({ body = "", contentType = "" }: Write): Promise<[string, string][]> {
  const form = await new Response(body, { headers: { "content-type": contentType } }).formData();
  const read = async ([name, value]: [string, FormDataEntryValue]): Promise<[string, string]> => [
    name,
    typeof value === "string" ? value : `The file “${value.name}”:\n${await value.text()}`,
  ];
  return Promise.all([...form].map(read));
}

/** JSON is shown as it is sent: parsing it would round its long numbers, and hide a key that comes twice. */
export function RequestBody(write: Write): JSX.Element {
  const [fields, setFields] = useState<[string, string][]>([]);
  useEffect(() => void fieldsOf(write).then(setFields, () => {}), []);
  if (write.body === undefined) return <p class="quiet">The browser does not tell what this request holds.</p>;
  if (write.body === "") return <p class="quiet">It has no content.</p>;
  if (fields.length === 0) return <pre>{write.body}</pre>;
  return (
    <dl>
      {fields.map(([name, value], index) => (
        <Fragment key={index}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
