// No code imports this. The compiler writes out the types of its constants, which become the library's declarations.

import type { OutputFile } from "../../core/policy/files.ts";
import type { SaidEvent } from "../../core/session/journal.ts";
import type { ErrorCode } from "../../protocol/errors.ts";
import type { AnySessionCommand as Commands } from "../../registry.ts";

/** The same type, but without any of our own names in it. Nesting ends before a type that holds itself could loop. */
type Spelled<Type, Depth extends unknown[] = []> = Depth["length"] extends 6
  ? unknown
  : Type extends OutputFile
    ? string
    : Type extends readonly (infer Item)[]
      ? Spelled<Item, [...Depth, 0]>[]
      : Type extends object
        ? { [Key in keyof Type]: Spelled<Type[Key], [...Depth, 0]> }
        : Type;

type ReportOf<Command extends Commands> = Awaited<ReturnType<Command["run"]>>;

declare function spelled<Type>(): Spelled<Type>;

export const reports =
  spelled<{ [Command in Commands as Command["name"]]: Omit<ReportOf<Command>, "snapshot" | "said"> }>();
export const saidEvent = spelled<SaidEvent>();
export const errorCode = spelled<ErrorCode>();
