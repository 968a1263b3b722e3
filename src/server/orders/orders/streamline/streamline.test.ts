import { expect, test } from '../../../../../test/support/fixtures.ts';
import { newService, ordering, ordersOf } from '../../../../../test/support/ordering.ts';
import {
  acceptStreamline,
  DEFAULT_RULES,
  getStreamline,
} from '../../../../contract/catalog/services/streamline.ts';
import { type Situation, suggest } from './suggest.ts';

const lived = (state: string | null, county: string | null, leftOn: string | null) => ({
  town: `${county ?? 'Somewhere'} Town`,
  state,
  county,
  leftOn,
  isCurrent: leftOn === null,
});

const inCounty = (state: string, county: string, isDraft = true) => ({
  serviceId: 1,
  state,
  county,
  otherName: null,
  isDraft,
});

const proposals = (situation: Partial<Situation>, rules = {}) =>
  suggest({
    services: [{ id: 1, level: 'County', rules: { ...DEFAULT_RULES, ...rules } }],
    residences: [],
    otherNames: [],
    ordered: [],
    counts: new Map(),
    today: '2026-10-20',
    ...situation,
  });

const kinds = (...given: Parameters<typeof proposals>) =>
  proposals(...given).map(({ kind }) => kind);

test('all eight kinds, each with its reason', () => {
  const all = proposals(
    {
      residences: [
        lived('AZ', 'Maricopa', '2015-01-01'),
        lived('WA', 'King', '2022-03-01'),
        lived('TX', 'Harris', null),
        lived('NY', 'Kings', '2025-06-01'),
        lived('NY', 'Albany', '2024-06-01'),
        lived(null, null, '2021-01-01'),
      ],
      otherNames: ['Ana Ruiz'],
      ordered: [{ ...inCounty('TX', 'Harris'), otherName: 'Ana Ruiz' }, inCounty('OH', 'Lucas')],
    },
    { maxCounties: 1, statewideStates: ['NY'], statewideServiceId: 2 },
  );
  expect(all.map(({ serviceId, kind, reason }) => `${serviceId} ${kind}: ${reason}`)).toEqual([
    '1 SuggestOrder: Lives in Harris Town.',
    '1 DoNotOrder: This profile already has this order.',
    '2 LocationException: Lived in Kings Town until June 2025. New York is searched statewide, not by county.',
    '2 RuleApplied: Records can be filed under another name, so the rules search each one.',
    '1 ExceedsMax: Lived in King Town until March 2022, but the rules stop at 1 county, the most recent first.',
    '1 Unknown: Lived in Somewhere Town until January 2021. This search covers only the United States.',
    '1 ExcludedByRule: Lived in Maricopa Town until January 2015, more than 7 years ago.',
    '1 AddedByUser: Ordered beyond what the rules suggest.',
  ]);
  expect(all.map(({ canOrder }) => Number(canOrder)).join('')).toBe('10111010');
});

test('the years back end on the day, and a county counts once, by its latest stay', () => {
  expect(kinds({ residences: [lived('TX', 'Harris', '2019-10-20')] })).toEqual(['SuggestOrder']);
  expect(kinds({ residences: [lived('TX', 'Harris', '2019-10-19')] })).toEqual(['ExcludedByRule']);
  const residences = [
    lived('TX', 'Harris', '2001-01-01'),
    lived('TX', 'Harris', null),
    lived('TX', 'Travis', '2025-01-01'),
  ];
  expect(kinds({ residences }, { maxCounties: 2 })).toEqual(['SuggestOrder', 'SuggestOrder']);
});

test("an earlier screening's search is not suggested, but can be run again", () => {
  const situation = {
    residences: [lived('TX', 'Harris', null)],
    ordered: [inCounty('TX', 'Harris', false)],
  };
  expect(proposals(situation)).toMatchObject([
    { kind: 'DoNotOrder', canOrder: true, isRecommended: false },
  ]);
});

test("accepting follows the package's rules, and adds the statewide search", async ({ given }) => {
  const county = await newService(given);
  const statewide = await newService(given, { fields: county.fields.slice(0, 1) });
  const bundle = (statewideServiceId: number) =>
    newService(given, {
      type: 'Package',
      fields: [],
      parts: [{ serviceId: county.id, includedOrders: 1 }],
      streamline: {
        ...DEFAULT_RULES,
        searchesOtherNames: false,
        statewideStates: ['NY'],
        statewideServiceId,
      },
    });
  await expect(bundle(county.id)).rejects.toMatchObject({ status: 422 });
  const addresses = [
    { type: 'Current', addressLine1: '1 Main St', city: 'Houston', state: 'TX', zipCode: '77002' },
    { addressLine1: '2 Elm St', city: 'Albany', state: 'NY', zipCode: '12207' },
  ];
  const { profile, admin } = await ordering(
    given,
    await given.customer(),
    (await bundle(statewide.id)).serviceNumber,
    {
      applicant: { addresses, aliases: [{ lastName: 'Roe' }] },
    },
  );
  const params = { id: profile.id };
  const { items } = await admin.call(getStreamline, { params });
  const body = { keys: items.filter(({ isRecommended }) => isRecommended).map(({ key }) => key) };
  await admin.call(acceptStreamline, { params, body });
  await expect(admin.call(acceptStreamline, { params, body })).rejects.toMatchObject({
    code: 'SuggestionsChanged',
  });
  expect(await ordersOf(admin, profile.id)).toMatchObject([
    { cost: 0, otherName: null, fields: [{ value: 'TX' }, { value: 'Harris' }] },
    { cost: 20, otherName: null, fields: [{ value: 'NY' }] },
  ]);
});
