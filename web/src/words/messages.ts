// The engine's errors and warnings, in the page's words. The engine speaks English and names flags. What a visitor
// is likely to meet has a phrase here; the rest is shown as it is, with each flag called what the page calls it.

import type { Fix, Refusal } from "../engine/protocol";
import { isOn, keyNamed } from "../work/catalogue";
import { isPasted } from "../work/request";
import { TEMPLATE_FILE } from "../work/template-text";
import { isKey, keyLabel, paperLabel, valueLabel } from "./labels";
import { capitalised, type Phrase, type Words } from "./words";

export interface Line {
  readonly text: string;
  /** If it is the engine's own English. */
  readonly isUntranslated: boolean;
}

const FAULT_OF_A_LINE = /^line (\d+): (.+)$/s;

/** The first that matches. A group's name is its field in the phrase. */
const PATTERNS: readonly (readonly [Phrase, RegExp])[] = [
  ["message.whole", /^".*" is not a whole number$/s],
  ["message.number", /^".*" is not a whole number from (?<least>\d+) to (?<most>\d+)$/s],
  ["message.noUnit", /^"(?<value>.*)" has no unit$/s],
  ["message.field", /^"(?<value>.*)" is not a field$/s],
  ["message.fields", /^the fields are (?<names>.+)$/],
  ["message.notIsbn", /^".*" is not an ISBN$/s],
  ["message.notPrice", /^".*" is not a price /s],
  ["message.notAddress", /^".*" is neither sudokupad nor an address/s],
  ["message.badValue", /^"(?<value>.*)" is (not |out of range|too )/s],
  ["message.range", /^use (sides from |a whole number from )?(?<least>[\d.]+\w*) to (?<most>[\d.]+\w*)$/],
  ["message.noPuzzles", /^0 leaves no /],
  ["message.fewestClues", /^no .* with (?<clues>\d+) clues has a single solution: (?<least>\d+) is/],
  ["message.tooFewClues", /^(?<clues>\d+) clues are too few for/],
  ["message.tooManyClues", /^(?<clues>\d+) clues leave nothing to solve/],
  ["message.clueRange", /^an? .* can have from (?<least>\d+) to (?<most>\d+) clues$/],
  ["message.clueValues", /^--clues has (?<values>\d+) values.* number (only )?(?<pages>\d+)$/],
  ["message.cluePages", /^--clues needs (?<least>\d+) pages, and the puzzles fill only (?<pages>\d+)$/],
  ["message.notFound", /^found no puzzle for /],
  ["message.perPage", /^(?<count>\d+) puzzles a page do not fit on (?<paper>.+)$/],
  ["message.answersPerPage", /^(?<count>\d+) answers a page do not fit on (?<paper>.+)$/],
  ["message.noFit", /^an? \d+x\d+ \w+ does not fit on (?<paper>.+)$/],
  ["message.smallCells", /^each cell would be (?<width>[\d.]+) mm, too small to write in/],
  ["message.smallForType", /^each cell would be (?<width>[\d.]+) mm, and needs .* at (?<type>[\d.]+) pt$/],
  ["message.largerPaper", /^use a smaller --.*, or a larger --paper$/],
  ["message.noCharacter", /^the font (?<font>.+) has no character '(?<character>.+)' /s],
  ["message.level", /^an? (?<size>\d+x\d+) sudoku cannot be (?<level>\w+)$/],
  ["message.technique", /^an? .* never has (?<technique>[\w-]+) as its hardest step$/],
  ["message.techniqueLevel", /^a puzzle whose hardest step is (?<technique>[\w-]+) is (?<level>\w+), never/],
  ["message.kind", /^there is no (?<size>\d+x\d+) (?<variant>[\w-]+) sudoku$/],
  ["message.wordLength", /^the word (?<word>.+) has (?<count>\d+) letters, and .* needs (?<needed>\d+)$/],
  ["message.shapes", /^there are six shapes, too few/],
  ["message.noNames", /^the list (?<file>.+) has no names$/s],
  ["message.nameColumns", /^it is not certain which columns hold the names$/],
  ["message.groupColumn", /^it is not certain which column holds the groups$/],
  ["message.classLetters", /^the letters under "Grupo" may name the class/],
  ["message.severalNames", /^"(?<value>.*)" (seems to be several names|has a group and more on one line)$/s],
  ["message.encoding", /^this line is not valid UTF-8$/],
  ["message.notText", /^(?<file>.+?) is (.*, )?not a text file or a workbook$/s],
  ["message.unknownGroup", /^no section is for the group "(?<group>.*)" of (?<name>.+)$/s],
  ["message.groups", /^the sections are for: (?<names>.+)$/s],
  ["message.endBeforeStart", /^the end date (?<end>.+) is before the start date (?<start>.+)$/],
  ["message.letterTwice", /^the word "(?<word>.*)" has the letter (?<letter>.+) twice$/s],
  [
    "message.shopFewPages",
    /^the book has (?<pages>\d+) pages, and (?<shop>\w+) needs (?<least>\d+) or more$/,
  ],
  ["message.shopTrim", /^(?<paper>.+) is not one of (?<shop>\w+)'s trim sizes$/],
  ["message.shopFolded", /^(?<shop>\w+) takes single pages/],
  [
    "message.shopPages",
    /^the book has (?<pages>\d+) pages, and (?<shop>\w+) binds (?<least>\d+) to (?<most>\d+) /,
  ],
  ["message.noBinding", /^there is no \w+ binding for /],
  ["message.needsSpine", /^a cover for (?<shop>\w+) needs the spine's width$/],
  ["message.noCase", /^the measures of (?<shop>\w+)'s hardcover case are not on record$/],
  ["message.wrongIsbn", /^the ISBN .* has a wrong digit$/s],
  ["message.notPicture", /^(?<file>.+?) is (.*, )?not a PNG, JPEG or SVG$/s],
  ["message.notPage", /^(?<file>.+?) is .*, not Markdown, PNG, JPEG or SVG$/s],
  ["message.badPicture", /^the picture (?<file>.+?) is damaged: /s],
  ["message.hugePicture", /^(?<file>.+) has \d+ x \d+ pixels, which is past the limit$/s],
  ["message.hardPicture", /^the picture (holds .*, which cannot be drawn|.* is too intricate to draw)$/s],
  ["message.cannotSet", /^.* cannot be set on a page$/s],
  [
    "message.coarse",
    /^the picture (?<file>.+) has \d+ pixels an inch, .* needs (?<wide>\d+) x (?<high>\d+) pixels$/s,
  ],
  ["message.grey", /^the picture (?<file>.+) is set in grey, /s],
  ["message.changedPicture", /^the picture (?<file>.+) has changed since the record/s],
  ["message.missingFile", /^the record's picture (?:.*[/\\])?(?<file>.+) has gone$/s],
  ["message.needsFold", /^--(?<setting>[a-z-]+) is for a folded booklet$/],
  ["message.needsShop", /^--(?<setting>[a-z-]+) is for a print shop's book$/],
  ["message.badFont", /^the font (?<file>.+) is damaged, or is not/s],
  ["message.missingFile", /^the file (?<file>.+) has not been handed over$/s],
  ["message.largeFile", /^(?<file>.+) is larger than (?<most>\d+) MB$/s],
  ["message.unreadable", /^(?<file>.+) is a folder, or cannot be read$/s],
  ["message.noPuzzle", /^found no puzzle in (?<file>.+)$/s],
  [
    "message.clash",
    /^r(?<row1>\d+)c(?<column1>\d+) .* and r(?<row2>\d+)c(?<column2>\d+) .* both are (?<digit>.+)$/,
  ],
  ["message.faults", /^(?<count>\d+) puzzles in .+ cannot be used$/s],
  ["message.manySolutions", /^it has multiple solutions$/],
  ["message.noSolution", /^it has no solution$/],
  ["message.cells", /^there are (?<count>\d+) cells, and an? (?<size>\d+x\d+) grid has (?<needed>\d+)$/],
  ["message.skipped", /^skipped (?<count>\d+) of the (?<total>\d+) puzzles in (?<file>.+)$/],
  ["message.longLine", /^the (?<setting>header|footer|caption) is too long for/],
  ["message.plainTheme", /^the usual theme has no room/],
  ["message.shopColor", /^with --color, order a colour inside from (?<shop>\w+);/],
  ["message.narrowMargin", /^most home printers cannot reach/],
  ["message.noCover", /does nothing here: no cover is written/],
  ["message.idle", /--(?<setting>[a-z-]+) does nothing here: /],
  ["message.onePageRamp", /^--clues is a ramp, and the only puzzle/],
  ["message.blankSpine", /^the spine is left blank/],
];

/** What the refusal says in that phrase's fields, if it is that message. */
export function fieldsOf(phrase: Phrase, { reason }: Refusal): Record<string, string> | undefined {
  return PATTERNS.find(([known]) => known === phrase)?.[1].exec(reason)?.groups;
}

function fieldIn(words: Words, name: string, text: string): string | number {
  if (name === "level") return valueLabel(words, "difficulty", text);
  if (name === "technique" || name === "variant") return valueLabel(words, name, text);
  if (name === "setting") return keyLabel(words, text);
  if (name === "file" && isPasted(text)) return words.say("problem.pasted");
  if (name === "paper") return paperLabel(words, text);
  if (name === "size") return text.replace("x", " × ");
  return name === "width" ? Number(text) : text;
}

function lineIn(words: Words, english: string): Line {
  const [, line, fault] = FAULT_OF_A_LINE.exec(english) ?? [];
  if (line && fault) {
    const said = lineIn(words, fault);
    return { ...said, text: `${words.say("problem.lineAlone", { line })}: ${said.text}` };
  }
  for (const [phrase, pattern] of PATTERNS) {
    const match = pattern.exec(english);
    if (!match) continue;
    const fields = Object.entries(match.groups ?? {}).map(
      ([name, text]) => [name, fieldIn(words, name, text)] as const,
    );
    return { text: words.say(phrase, Object.fromEntries(fields)), isUntranslated: false };
  }
  const text = english.replace(/--([a-z][a-z-]*)/g, (flag, name: string) =>
    isKey(name) ? `“${keyLabel(words, name)}”` : flag,
  );
  // A file's name keeps its small letter.
  return { text: /^[a-z]+ /.test(text) ? capitalised(text) : text, isUntranslated: true };
}

/** A flag's name, and a line of the template that the page wrote, mean nothing to a visitor. */
export function placeIn(words: Words, place: string | null): string | null {
  if (place === null || place.startsWith("--") || place.startsWith(TEMPLATE_FILE)) return null;
  const section = /^section (\d+)(.*)$/s.exec(place);
  if (section) return words.say("sections.number", { number: section[1] ?? "" }) + section[2];
  const line = /^(?<file>.+), line (?<line>\d+)$/s.exec(place);
  if (line?.groups && isPasted(line.groups.file)) return words.say("problem.lineAlone", line.groups);
  return line?.groups ? words.say("problem.line", line.groups) : place;
}

/** The cause first. Once that is in the page's words, the engine's own follow only where no button leads out. */
export function refusalIn(words: Words, { reason, details, fixes, hint }: Refusal): Line[] {
  const cause = lineIn(words, reason);
  const advice = hint === null || fixes.length > 0 ? [] : [hint];
  const rest = [...details, ...advice].map((line) => lineIn(words, line));
  if (cause.isUntranslated) return [cause, ...rest];
  const isList = details.some((line) => FAULT_OF_A_LINE.test(line));
  return [cause, ...rest.filter((line, index) => !line.isUntranslated || (isList && index < details.length))];
}

export function warningIn(words: Words, warning: string): Line[] {
  return warning.split("\n").map((line) => lineIn(words, line.trim()));
}

export function fixLabel(words: Words, fix: Fix): string {
  // A key that only makes room for another needs no mention.
  const named = fix.some(([, value]) => value !== null) ? fix.filter(([, value]) => value !== null) : fix;
  const labels = named.map(([name, value]) => {
    const setting = keyLabel(words, name);
    if (value === null) return words.say("action.reset", { setting });
    if (keyNamed(name)?.kind === "Switch") return words.say(isOn(value) ? "fix.on" : "fix.off", { setting });
    return words.say("fix.set", { setting, value: valueLabel(words, name, value) });
  });
  return labels.join(" + ");
}
