import * as z from 'zod';
import anyAscii from 'any-ascii';
import { SupplierLead } from '../../../../contract/screening/work-queue/work-queue.ts';
import { found } from '../../../platform/problems.ts';
import type { Supplier } from '../supplier.ts';
import { failureOf, jsonOf, leadOf, SaidText } from './answers.ts';

// Providers report their own license numbers to the NPI registry, and no board checks them there.
// So it never completes an order: it shows the researcher what to look for at the board.

const PAGE = 200;
const MOST_SKIPPED = 1000;
const MOST_LEADS = 20;

const HEALTH =
  /nurs|physici|medic|doctor|surg|dent|pharm|therap|psych|counsel|social work|chiro|optom|podiat|midwi|audiol|speech|diet|radiol|anesth|acupun|osteo|\b(md|do|rn|np|pa|lpn|lvn|aprn|crna|cna|emt|dds|dmd|lcsw|lpc|lmft|pt|ot)\b/;

const Provider = z.object({
  number: z.coerce.string().regex(/^\d{10}$/),
  basic: z.object({
    first_name: SaidText,
    middle_name: SaidText,
    last_name: SaidText,
    credential: SaidText,
    status: SaidText,
    last_updated: SaidText,
  }),
  addresses: z.array(z.object({ city: SaidText, state: SaidText })).default([]),
  taxonomies: z.array(z.object({ desc: SaidText, state: SaidText, license: SaidText })).default([]),
});
type Provider = z.infer<typeof Provider>;

const Answer = z.union([
  z.object({ Errors: z.array(z.object({ description: SaidText })) }),
  z.object({ result_count: z.int(), results: z.array(Provider).default([]) }),
]);

/** Boards and providers differ in a number's prefix and leading zeros. */
const digitsOf = (license: string | null | undefined): string =>
  (license ?? '').replaceAll(/\D/g, '').replace(/^0+/, '');

function leadFrom(
  { number, basic, addresses, taxonomies }: Provider,
  isMatch: boolean,
): SupplierLead {
  const licenses = taxonomies.map(({ desc, state, license }) =>
    [desc, state, license].filter(Boolean).join(' '),
  );
  return leadOf(
    [basic.first_name, basic.middle_name, basic.last_name, basic.credential]
      .filter(Boolean)
      .join(' '),
    {
      NPI: `${number}${basic.status === 'A' ? '' : ', not active'}`,
      'License number': isMatch ? 'The same as on the order' : 'Not the one on the order',
      'Licenses, as self-reported': licenses.join('; '),
      Place: [addresses[0]?.city, addresses[0]?.state].filter(Boolean).join(', '),
      Updated: basic.last_updated,
    },
  );
}

export const nppes: Supplier = {
  needs: [],

  declines: ({ sought }) =>
    sought?.name.firstName &&
    HEALTH.test((sought.fields.licenseType ?? '').toLowerCase().replaceAll('.', ''))
      ? null
      : 'NPPES knows only people with a health license',

  async submit({ sought, outside }) {
    const { name, fields } = found(sought ?? undefined, 'Subject');
    const providers: Provider[] = [];
    // The state is left out, since the registry's is that of the practice and not of the license.
    for (let skip = 0; skip <= MOST_SKIPPED && providers.length === skip; skip += PAGE) {
      const query = new URLSearchParams({
        version: '2.1',
        enumeration_type: 'NPI-1',
        first_name: anyAscii(name.firstName ?? ''),
        last_name: anyAscii(name.lastName ?? ''),
        limit: String(PAGE),
        skip: String(skip),
      });
      const answer = await outside.adapters.httpSender.post({
        url: new URL(`/api/?${query.toString()}`, outside.settings.NPPES_URL).href,
        method: 'GET',
        headers: { accept: 'application/json' },
        maxBytes: 4_000_000,
      });
      const failure = failureOf(answer);
      const said = failure ? undefined : jsonOf(Answer, answer);
      if (!said) return failure ?? { is: 'Lost' };
      if ('Errors' in said)
        return { is: 'Refused', note: said.Errors[0]?.description ?? undefined };
      providers.push(...said.results);
    }

    const stated = digitsOf(fields.licenseNumber);
    const matching = providers.filter(({ taxonomies }) =>
      taxonomies.some(({ license }) => stated !== '' && digitsOf(license) === stated),
    );
    const shown = (matching.length > 0 ? matching : providers).slice(0, MOST_LEADS);
    const counted = `Of ${providers.length} with this name, ${matching.length} gave this license number.`;
    return {
      is: 'Assisted',
      costCents: 0,
      leads: shown.map((provider) => leadFrom(provider, matching.length > 0)),
      note: `${providers.length > 0 ? counted : 'Nobody has this name there, but many licensees need no NPI.'} Only the board can say that a license is in good standing.`,
    };
  },
};
