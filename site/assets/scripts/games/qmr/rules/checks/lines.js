/** Each line of Qualities or Props, taken by itself. */

import { signed } from "../../../../platform/dice.js";
import { priceOf } from "../careers/ledger.js";
import { isNearMiss } from "../entries/catalogue.js";
import { PROP_TYPES, propOf, split } from "../notation.js";
import { AVERAGE, modifierOf, POOR } from "../ranks.js";
import { error, warning } from "./finding.js";

/** @type {import("./finding.js").Checks} */
export const LINES = {
  *"rank-mismatch"({ figures, everyLine }) {
    for (const it of everyLine) {
      const [{ step, number }, modifier] = [it.line, modifierOf(figures, it.step)];
      if (step !== null && number !== null && number !== modifier)
        yield error(it, `${figures.ranks[step]} is ${signed(modifier)}, not ${signed(number)}.`);
    }
  },

  *"rank-repeated"({ figures, scope, fields, everyLine }) {
    const words = figures.ranks.join("|");
    const inner = new RegExp(String.raw`^(${words})\b\s*([[(]?[+\-−–]\d[\])]?)?\s+(\S.*)$`, "i");
    for (const it of everyLine.filter(({ line }) => line.step !== null)) {
      const [, word, number, rest] = inner.exec(it.line.name) ?? [];
      const mayBeRank = word && !it.entry && it.list !== "props" && !/^(of|at) /.test(rest);
      const other = mayBeRank ? (split(figures, word).step ?? POOR) : POOR;
      const isSure = mayBeRank
        ? number || other === it.step || scope.lookUp(rest)
        : /\[[+\-−–]?\d\]/.test(it.line.name);
      if (isSure) yield error(it, `“${it.line.quality}” has two ranks.`);
      else if (fields.kind === "character" && other > it.step)
        yield warning(it, `${it.label} reads as if it were ${figures.ranks[other]}. Use a hyphen.`);
    }
  },

  *"rank-invalid"({ scope, fields, everyLine }) {
    for (const it of everyLine.filter(({ list }) => list !== "props")) {
      const { step, open } = it.line;
      if (it.list === "weaknesses" && step) yield error(it, "A Weakness is always Poor.");
      else if (it.list === "strengths" && step === POOR)
        yield error(it, "A Strength cannot be Poor. Move it to the Weaknesses.");
      else if (fields.kind !== "character") continue;
      else if (open) yield error(it, "Only a creature has open slots.");
      else if (step === AVERAGE && priceOf(scope, it).first > AVERAGE)
        yield error(it, `Everyone is Average at ${it.label} already. Its first rank is Good.`);
    }
  },

  *"duplicate-quality"({ own, companions, race }) {
    for (const { strengths, weaknesses } of [own, ...companions]) {
      const seen = new Set();
      for (const it of [...strengths, ...weaknesses]) {
        const which = race?.isRacial(it) ? "" : it.detailKey;
        const identity = String([it.list, it.key, which, it.line.secret]);
        if (seen.has(identity))
          yield error(it, `${it.entry?.name ?? it.label} is here twice. Keep one.`);
        seen.add(identity);
      }
    }
  },

  *"secret-on-sheet"({ fields, everyLine }) {
    if (fields.kind !== "character") return;
    for (const { name, secret, where } of [
      ...everyLine.map((it) => it.line),
      ...(fields.moves ?? []),
    ])
      if (secret)
        yield error(where, `${name} cannot be secret: a sheet is judged on public facts.`);
  },

  *"invalid-prop"({ figures, own }) {
    for (const it of own.props) {
      const { name, type, detail, quality } = it.line;
      const bracketed = propOf(figures, quality).type;
      const meant = !bracketed && PROP_TYPES.find((type) => isNearMiss(detail, type));
      if (type && bracketed && type !== bracketed)
        yield error(it, `${name} cannot be both ${bracketed} and ${type}.`);
      else if (meant) yield error(it, `${detail} is no type of Prop. Did you mean ${meant}?`);
      else if (!it.type) yield warning(it, `Say how ${name} is used up: ${PROP_TYPES.join(", ")}.`);
    }
  },
};
