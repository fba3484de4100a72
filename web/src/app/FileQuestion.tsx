// Asks where an opened file belongs, if it could be several things.

import type { JSX } from "preact";

import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { keyLabel } from "../words/labels";
import { answer } from "./open-files";
import { useSession } from "./session";

export function FileQuestion(): JSX.Element | null {
  const session = useSession();
  const { words, questions } = session;
  const [question, ...later] = questions;
  if (!question) return null;
  return (
    <Dialog
      key={question}
      isSmall
      title={words.say("open.question", { file: question.file.name })}
      onClose={() => session.set({ questions: later })}
    >
      {(close) => (
        <div class="answers">
          {question.keys.map((key) => (
            <Button
              key={key}
              onPress={() => {
                answer(session, question, key);
                close();
              }}
            >
              {keyLabel(words, key)}
            </Button>
          ))}
          <Button look="quiet" onPress={close}>
            {words.say("action.cancel")}
          </Button>
        </div>
      )}
    </Dialog>
  );
}
