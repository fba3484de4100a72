// Advice on printing, from the facts that the engine gives.

import type { StepPictureName } from "../drawings/StepPicture";
import type { Booklet, Costs, Shop } from "../engine/protocol";
import type { Made } from "../engine/studio";
import { keyNamed } from "../work/catalogue";
import { outputName } from "../work/link";
import { withFolding } from "../work/purposes";
import { valueOf, withSetting, type Work } from "../work/work";
import { paperLabel, valueLabel } from "../words/labels";
import type { Phrase, Words } from "../words/words";

export interface Step {
  readonly text: string;
  readonly picture?: StepPictureName;
  /** A button beside it. */
  readonly offer?: { readonly phrase: Phrase; readonly change: (work: Work) => Work };
}

const SHEETS_A_BUNDLE = "4";
const MILLIMETRES_AN_INCH = 25.4;

function sizeStep(words: Words, paper: string): Step {
  return { text: words.say("print.size", { paper: paperLabel(words, paper) }), picture: "actual-size" };
}

function sideSteps(words: Words, { isForOneSidedPrinter, flipsOnLongEdge: isLong }: Booklet): Step[] {
  const picture = isLong ? "long-edge" : "short-edge";
  const offer = {
    phrase: "print.offerOneSide",
    change: (work: Work) => withSetting(work, "manual-duplex", "true"),
  } as const;
  if (!isForOneSidedPrinter)
    return [{ text: words.say(isLong ? "print.longEdge" : "print.shortEdge"), picture, offer }];
  return [
    { text: words.say("print.fronts"), picture: "fronts" },
    { text: words.say(isLong ? "print.turnLong" : "print.turnShort"), picture },
    { text: words.say("print.backs"), picture: "backs" },
  ];
}

function bookletSteps(words: Words, booklet: Booklet): Step[] {
  const sheets = words.count("sheets", booklet.sheets);
  const { bundle } = booklet;
  const inBundles = (work: Work): Work => withSetting(work, "signature", SHEETS_A_BUNDLE);
  const tooThick: Step = {
    text: words.say("print.tooThick", { sheets }),
    offer: { phrase: "print.offerBundles", change: inBundles },
  };
  return [
    ...(booklet.isTooThick ? [tooThick] : []),
    sizeStep(words, booklet.paper),
    ...sideSteps(words, booklet),
    {
      text: words.say(bundle ? "print.foldBundles" : "print.fold", { sheets, bundle: bundle ?? 0 }),
      picture: "fold",
    },
    { text: words.say(bundle ? "print.stapleBundles" : "print.staple"), picture: "staple" },
  ];
}

function priceSteps(words: Words, shop: string, costs: Costs): Step[] {
  const { currency, price, royalty } = costs;
  const money = (cents: number): string =>
    (cents / 100).toLocaleString(words.lang, { style: "currency", currency });
  const date = new Date(costs.date).toLocaleDateString(words.lang, {
    month: "long",
    year: "numeric",
    timeZone: "UTC",
  });
  const lines = [
    words.say("print.shopCosts", { shop, date, cost: money(costs.printing), least: money(costs.leastPrice) }),
  ];
  if (price !== null) {
    const fields = { price: money(price), royalty: money(royalty ?? 0) };
    lines.push(words.say(royalty === null ? "print.shopPriceTooLow" : "print.shopRoyalty", fields));
  }
  return [{ text: lines.join(" ") }];
}

function coverStep(words: Words, { summary }: Made, { spineInches }: Shop): Step {
  const amount = (value: number, digits: number): string =>
    value.toLocaleString(words.lang, { maximumFractionDigits: digits });
  const withCover = (work: Work): Work => withSetting(work, "cover", outputName("cover"));
  const hasCover = summary.outline?.top.cover !== undefined;
  const offer = hasCover ? undefined : ({ phrase: "print.offerCover", change: withCover } as const);
  if (spineInches === null) return { text: words.say("print.shopCoverAlone"), picture: "cover", offer };
  const spine = `${amount(spineInches, 3)} in (${amount(spineInches * MILLIMETRES_AN_INCH, 1)} mm)`;
  return { text: words.say("print.shopCover", { spine }), picture: "cover", offer };
}

function shopSteps(words: Words, made: Made, paper: string, shop: Shop): Step[] {
  if (!shop.canBind) return [{ text: words.say("print.shopCannotBind", { shop: shop.name }) }];
  if (!shop.isReady) return [{ text: words.say("print.shopNotReady", { shop: shop.name }) }];
  const size = paperLabel(words, paper);
  const unchecked = shop.unchecked.map((name) => words.say(`print.unchecked.${name}`));
  const things = new Intl.ListFormat(words.lang).format(unchecked);
  const choices = {
    shop: shop.name,
    paper: shop.hasCustomTrim ? words.say("print.customTrim", { paper: size }) : size,
    binding: valueLabel(words, "binding", shop.binding),
    ink: valueLabel(words, "ink", shop.ink),
    stock: valueLabel(words, "stock", shop.stock),
  };
  return [
    { text: words.say("print.shopNew", choices) },
    { text: words.say(shop.hasBleed ? "print.shopBleed" : "print.shopNoBleed"), picture: "inside" },
    coverStep(words, made, shop),
    ...(things ? [{ text: words.say("print.shopUnchecked", { shop: shop.name, things }) }] : []),
    ...(shop.costs ? priceSteps(words, shop.name, shop.costs) : []),
    { text: words.say("print.shopProof") },
  ];
}

function looseSteps(words: Words, { work, summary }: Made, paper: string): Step[] {
  if (summary.printing?.isOneSided) return [sizeStep(words, paper), { text: words.say("print.oneSided") }];
  const isLandscape = summary.parts[0].aspect > 1;
  const offer = { phrase: "print.offerFold", change: (one: Work) => withFolding(one, true) } as const;
  const sides: Step = {
    text: words.say(isLandscape ? "print.plainLandscape" : "print.plain"),
    picture: "both-sides",
    offer: work.purpose === "home" || work.purpose === "own" ? offer : undefined,
  };
  return [sizeStep(words, paper), sides];
}

export function stepsFor(words: Words, made: Made): Step[] {
  const { printing, parts } = made.summary;
  if (!printing) {
    const width = valueOf(made.work, "width") ?? keyNamed("width", "export")?.usual ?? "";
    return [
      { text: words.say("print.unzip") },
      { text: words.say("print.place", { width }), picture: "place" },
    ];
  }
  const { paper, booklet, shop } = printing;
  if (shop) return shopSteps(words, made, paper, shop);
  const steps = booklet ? bookletSteps(words, booklet) : looseSteps(words, made, paper);
  const has = (name: string): boolean => parts.some((part) => part.name === name);
  if (has("cover")) steps.push({ text: words.say("print.ownCover"), picture: "cover" });
  return has("answers") ? [...steps, { text: words.say("print.answers") }] : steps;
}
