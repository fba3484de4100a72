// Offers a fix for a file that is not UTF-8. The engine shows one of its lines in several encodings, and the visitor
// picks the one that reads correctly. The page then converts that file alone.

import type { JSX } from "preact";

import { openFiles } from "../app/open-files";
import { useSession } from "../app/session";
import { encodingReading, fileAndLine } from "../engine/diagnostics";
import type { Bytes, Diagnostic } from "../engine/protocol";
import { withFile, type Work } from "../work/work";
import { Button } from "./Button";

function asUtf8(bytes: Bytes, encoding: string): Bytes {
  return new TextEncoder().encode(new TextDecoder(encoding).decode(bytes));
}

interface Props {
  readonly diagnostic: Diagnostic;
  readonly onChange: (work: Work) => void;
}

export function Encodings({ diagnostic, onChange }: Props): JSX.Element | null {
  const session = useSession();
  const readings = diagnostic.details.flatMap((detail) => encodingReading(detail) ?? []);
  if (readings.length === 0) return null;
  const blamed = diagnostic.places.flatMap((place) => fileAndLine(place) ?? []).at(-1)?.file;
  const isBlamed = (name: string): boolean => `/${blamed}`.endsWith(`/${name}`);
  const convert = async (encoding: string): Promise<void> => {
    const converted = async (file: File): Promise<File> =>
      isBlamed(file.name)
        ? new File([asUtf8(new Uint8Array(await file.arrayBuffer()), encoding)], file.name)
        : file;
    const held = [...session.work.files].find(([name]) => isBlamed(name));
    if (session.notice) await openFiles(session, await Promise.all(session.lastOpened.map(converted)));
    else if (held) onChange(withFile(session.work, held[0], asUtf8(held[1], encoding)));
  };
  return (
    <>
      <p>{session.words.say("problem.chooseEncoding")}</p>
      <div class="buttons">
        {readings.map(({ encoding, text }) => (
          <Button key={encoding} onPress={() => void convert(encoding)}>
            {text}
          </Button>
        ))}
      </div>
    </>
  );
}
