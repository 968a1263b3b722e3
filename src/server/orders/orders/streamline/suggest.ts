import type {
  StreamlineRules,
  SuggestionKind,
} from '../../../../contract/catalog/services/streamline.ts';
import { lackOfRoom } from '../draft-rules.ts';
import { type PlaceRuling, rulePlaces } from './places.ts';
import type { Residence } from './residences.ts';

/** One service, in one place, on one name. */
export interface Search {
  readonly serviceId: number;
  readonly state: string | null;
  readonly county: string | null;
  readonly otherName: string | null;
}

export interface Proposal extends Search {
  readonly key: string;
  readonly kind: SuggestionKind;
  readonly reason: string;
  /** Stands for the place where that cannot be searched. */
  readonly town: string | null;
  readonly canOrder: boolean;
  readonly isRecommended: boolean;
  /** The rules would not suggest it from the profile alone. */
  readonly isFromTrace: boolean;
}

export interface Situation {
  readonly services: readonly {
    readonly id: number;
    readonly level: 'County' | 'State' | 'Nation';
    readonly rules: StreamlineRules;
  }[];
  readonly residences: readonly Residence[];
  readonly otherNames: readonly string[];
  /** Further names, which only an address trace gives. */
  readonly tracedNames?: readonly string[];
  /** The profile's orders for those services, but for canceled ones. */
  readonly ordered: readonly (Search & { readonly isDraft: boolean })[];
  /** By service id, the number of all the profile's orders, whatever their service and status. */
  readonly counts: ReadonlyMap<number, number>;
  readonly today: string;
}

const RECOMMENDED = new Set<SuggestionKind>(['SuggestOrder', 'RuleApplied', 'LocationException']);

const keyOf = ({ serviceId, state, county, otherName }: Search, town: string | null): string =>
  [serviceId, state, county ?? town, otherName].join('|');

function proposal(
  search: Search,
  kind: SuggestionKind,
  reason: string,
  town: string | null = null,
): Proposal {
  const canOrder = town === null && kind !== 'AddedByUser';
  const isRecommended = canOrder && RECOMMENDED.has(kind);
  const key = keyOf(search, town);
  return { ...search, key, kind, reason, town, canOrder, isRecommended, isFromTrace: false };
}

function onOtherNames(
  search: Search,
  rules: StreamlineRules,
  names: readonly string[],
): Proposal[] {
  return names.map((otherName) =>
    rules.searchesOtherNames
      ? proposal(
          { ...search, otherName },
          'RuleApplied',
          'Records can be filed under another name, so the rules search each one.',
        )
      : proposal(
          { ...search, otherName },
          'ExcludedByRule',
          'The rules search only the primary name.',
        ),
  );
}

function proposalsFor(
  { id, level, rules }: Situation['services'][number],
  { residences, otherNames, today }: Situation,
): Proposal[] {
  const anywhere = { serviceId: id, state: null, county: null, otherName: null };
  if (level === 'Nation') return onOtherNames(anywhere, rules, otherNames);

  function inPlace({ kind, reason, state, county, town }: PlaceRuling): Proposal[] {
    const statewideId = kind === 'LocationException' ? rules.statewideServiceId : null;
    const search = { ...anywhere, serviceId: statewideId ?? id, state, county };
    const isSearchable = state !== null && (level === 'State' || (county ?? statewideId) !== null);
    const own = proposal(search, kind, reason, isSearchable ? null : town);
    return own.isRecommended ? [own, ...onOtherNames(search, rules, otherNames)] : [own];
  }
  return rulePlaces(residences, level, rules, today).flatMap(inPlace);
}

function proposeAll(situation: Situation): Proposal[] {
  const proposals = new Map<string, Proposal>();
  for (const one of situation.services.flatMap((service) => proposalsFor(service, situation))) {
    if (!proposals.get(one.key)?.isRecommended) proposals.set(one.key, one);
  }
  // Drafts come last, so that one of them outweighs an earlier screening's order.
  for (const { isDraft, ...search } of situation.ordered.toSorted(
    (one, other) => Number(one.isDraft) - Number(other.isDraft),
  )) {
    const key = keyOf(search, null);
    const known = proposals.get(key);
    const wasWanted = known?.isRecommended === true || known?.kind === 'DoNotOrder';
    if (known && !isDraft) {
      proposals.set(key, proposal(search, 'DoNotOrder', 'An earlier screening has searched this.'));
    } else if (wasWanted) {
      const repeat = proposal(search, 'DoNotOrder', 'This profile already has this order.');
      proposals.set(key, { ...repeat, canOrder: false });
    } else if (isDraft && (search.state ?? search.otherName)) {
      proposals.set(key, proposal(search, 'AddedByUser', 'Ordered beyond what the rules suggest.'));
    }
  }
  return [...proposals.values()];
}

/** Recommends no more than the profile has room for, the primary name first, so the defaults can always be ordered. */
function withinRoom(proposals: readonly Proposal[], { counts }: Situation): Proposal[] {
  const taken = new Map(counts);
  let total = [...counts.values()].reduce((sum, count) => sum + count, 0);
  const passedOver = new Map<Proposal, Proposal>();
  const recommended = proposals
    .filter(({ isRecommended }) => isRecommended)
    .toSorted((one, other) => Number(one.otherName !== null) - Number(other.otherName !== null));
  for (const one of recommended) {
    const count = taken.get(one.serviceId) ?? 0;
    const lack = lackOfRoom(count, total);
    if (lack) {
      passedOver.set(one, { ...one, kind: 'ExceedsMax', reason: `${lack}.`, isRecommended: false });
    } else {
      taken.set(one.serviceId, count + 1);
      total += 1;
    }
  }
  return proposals.map((one) => passedOver.get(one) ?? one);
}

/** Every search that the names and addresses point to, with what the rules make of it and why. */
export function suggest(situation: Situation): Proposal[] {
  const { residences, otherNames, tracedNames = [] } = situation;
  const untraced = { ...situation, residences: residences.filter((one) => !one.isTraced) };
  const own = new Map(proposeAll(untraced).map((one) => [one.key, one]));
  const all = proposeAll({ ...situation, otherNames: [...otherNames, ...tracedNames] }).map(
    (one) => {
      const without = own.get(one.key);
      return { ...one, isFromTrace: !without || (one.isRecommended && !without.isRecommended) };
    },
  );
  return withinRoom(all, situation);
}
