// The dialog for saving and sharing the work as a template, a record, a link or a command line.

import type { ComponentChildren, JSX } from "preact";

import { Button } from "../controls/Button";
import { Copyable } from "../controls/Copyable";
import { linkFragment } from "../work/link";
import type { Phrase } from "../words/words";
import { CommandLine } from "./CommandLine";
import { downloadRecord, downloadTemplate } from "./downloads";
import { useSession } from "./session";

function ShareOption({ name, children }: { name: Phrase; children: ComponentChildren }): JSX.Element {
  const { words } = useSession();
  return (
    <div class="way">
      <h3>{words.say(name)}</h3>
      {children}
    </div>
  );
}

export function Share(): JSX.Element {
  const session = useSession();
  const { words, work, built } = session;
  // `built` is the last good book. It can be shared only if it was made from the current choices.
  if (built?.work !== work) return <p>{words.say("share.waiting")}</p>;
  const fragment = linkFragment(built);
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
      <ShareOption name="share.link">
        {fragment === null ? (
          <p>{words.say("share.link.none")}</p>
        ) : (
          <>
            <p>{words.say(location.protocol === "file:" ? "share.link.local" : "share.link.help")}</p>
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
