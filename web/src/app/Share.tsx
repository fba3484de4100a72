// The dialog for saving and sharing the work as a template, a record, a link or a command line.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { Button } from "../controls/Button";
import { Copyable } from "../controls/Copyable";
import type { BuiltBook } from "../engine/book-builder";
import { linkFragment } from "../work/link";
import type { Phrase } from "../words/words";
import { CommandLine } from "./CommandLine";
import { downloadRecord, downloadTemplate } from "./downloads";
import { type Session, useSession } from "./session";

function ShareOption({ name, children }: { name: Phrase; children: ComponentChildren }): JSX.Element {
  const { words } = useSession();
  return (
    <div class="way">
      <h3>{words.say(name)}</h3>
      {children}
    </div>
  );
}

/** Returns whether the settings alone give the book's puzzles, or undefined until the engine has found that out. */
function useSeedCheck({ builder }: Session, built: BuiltBook): boolean | undefined {
  const [checked, setChecked] = useState<{ built: BuiltBook; isSame: boolean }>();
  useEffect(() => builder.checkSeed(built, (isSame) => setChecked({ built, isSame })), [built]);
  return checked?.built === built ? checked.isSame : undefined;
}

function Options({ built }: { built: BuiltBook }): JSX.Element {
  const session = useSession();
  const { words } = session;
  const isSame = useSeedCheck(session, built);
  const fragment = linkFragment(built);
  const isLocal = location.protocol === "file:";
  // The summary's `outline` is the book as a template. Loose pictures have none, so they get neither file.
  return (
    <>
      {built.summary.outline && (
        <div class="ways">
          <ShareOption name="share.template">
            <p>{words.say("share.template.help")}</p>
            <Button icon="download" onPress={() => void downloadTemplate(session)}>
              {words.say("share.template.save")}
            </Button>
          </ShareOption>
          <ShareOption name="share.record">
            <p>{words.say("share.record.help")}</p>
            <Button icon="download" onPress={() => void downloadRecord(session)}>
              {words.say("share.record.save")}
            </Button>
          </ShareOption>
        </div>
      )}
      <p
        id="seed-check"
        class={isSame === false ? "warning" : "lead"}
        role="status"
        aria-busy={isSame === undefined}
      >
        {words.say(isSame === undefined ? "share.checking" : isSame ? "share.same" : "share.different")}
      </p>
      <ShareOption name="share.link">
        {fragment === null ? (
          <p>{words.say("share.link.none")}</p>
        ) : (
          <>
            <p>
              {words.say(isLocal ? "share.link.local" : "share.link.help")}{" "}
              {isLocal && built.summary.outline && words.say("share.link.sendTemplate")}
            </p>
            <Copyable id="shared-link" text={`${location.href.replace(/#.*/s, "")}#${fragment}`} />
          </>
        )}
      </ShareOption>
      <ShareOption name="share.command">
        <CommandLine id="shared-command" />
      </ShareOption>
    </>
  );
}

export function Share(): JSX.Element {
  const { words, work, built, builder } = useSession();
  const why = builder.status.isBusy ? "share.busy" : "share.waiting";
  // `built` is the last good book. It can be shared only if it was made from the current choices.
  return built?.work === work ? <Options built={built} /> : <p>{words.say(why)}</p>;
}
