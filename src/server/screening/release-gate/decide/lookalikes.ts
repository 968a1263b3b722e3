import { factsAbout } from './known-facts.ts';
import type { CaseFact, CaseRef, Copy } from './model.ts';
import { compareCases } from './same-case.ts';

/** A record that may or may not be of a certain case. */
export interface Lookalike {
  readonly id: number;
  readonly record: CaseRef;
}

const isToldApart = (one: readonly Copy[], ids: readonly number[]): boolean =>
  one.some(({ answers }) => answers.otherCaseThan?.some((id) => ids.includes(id)));

const idsOf = (copies: readonly Copy[]): number[] => copies.map(({ id }) => id);

/**
 * The first record that resembles a case and that no reviewer has told apart from it: one of the
 * report's `others`, or one that an earlier screening found sealed or a dispute changed.
 */
export function lookalikeOf(
  copies: readonly Copy[],
  others: readonly (readonly Copy[])[],
  facts: readonly CaseFact[],
): Lookalike | undefined {
  // A person has confirmed each hit on a list already, and a listing has no later stage.
  if (copies.every(({ record }) => record.kind === 'Registry')) return undefined;
  const known = factsAbout(facts, copies);
  const earlier = facts
    .filter(({ kind }) => kind !== 'Confirmed' && kind !== 'Rejected')
    .filter((fact) => !known.includes(fact))
    .flatMap(({ recordId: id, about: record }) =>
      id === null || isToldApart(copies, [id]) ? [] : { id, record },
    );
  const resembles = (other: Lookalike): boolean =>
    copies.some(({ record }) => compareCases(record, other.record) === 'Unclear');
  const here = others.find(
    (other) =>
      other.some(resembles) &&
      !isToldApart(copies, idsOf(other)) &&
      !isToldApart(other, idsOf(copies)),
  );
  return (here ?? earlier).find(resembles);
}
