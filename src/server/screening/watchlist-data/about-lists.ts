import {
  isStateList,
  ListId,
  PublishedListId,
} from '../../../contract/catalog/services/catalog.ts';
import { findState } from '../../../contract/platform/states.ts';

interface AboutList {
  readonly name: string;
  readonly publisher: string;
  /** An edition is stale after this long. Most lists change on any day, and the others monthly. */
  readonly usableDays: number;
  readonly standing: 'Listed' | 'Excluded';
  /** What a record's case number starts with. */
  readonly code: string;
  /** What the first load adds to the catalog, for a list that the standard catalog lacks. */
  readonly service?: { serviceNumber: string; name: string; description: string };
}

const OFAC = 'US Treasury, Office of Foreign Assets Control';
const DAILY = { usableDays: 7, standing: 'Listed' } as const;
const MONTHLY = { usableDays: 40, standing: 'Excluded' } as const;

const PUBLISHED: Record<PublishedListId, AboutList> = {
  ofac: { ...DAILY, code: 'OFAC', name: 'OFAC Specially Designated Nationals', publisher: OFAC },
  leie: {
    ...MONTHLY,
    code: 'LEIE',
    name: 'HHS OIG Excluded Individuals and Entities',
    publisher: 'US Department of Health and Human Services, Office of Inspector General',
  },
  'ofac-non-sdn': {
    ...DAILY,
    code: 'NONSDN',
    name: 'OFAC Consolidated Non-SDN Lists',
    publisher: OFAC,
    service: {
      serviceNumber: 'OFAC-NON-SDN',
      name: 'Non-SDN sanctions check',
      description: "Every name, against the US Treasury's sanctions lists other than the SDN list.",
    },
  },
  csl: {
    ...DAILY,
    code: 'CSL',
    name: 'US Consolidated Screening List',
    publisher: 'US Department of Commerce, International Trade Administration',
    service: {
      serviceNumber: 'CSL',
      name: 'Export screening check',
      description: 'Every name, against the export lists of Commerce, State and the Treasury.',
    },
  },
  sam: {
    ...DAILY,
    standing: 'Excluded',
    code: 'SAM',
    name: 'SAM.gov Exclusions',
    publisher: 'US General Services Administration',
    service: {
      serviceNumber: 'SAM',
      name: 'Federal debarment check',
      description:
        'Every name, against those who are excluded from federal contracts and programs.',
    },
  },
  un: {
    ...DAILY,
    code: 'UN',
    name: 'UN Security Council Consolidated List',
    publisher: 'United Nations Security Council',
    service: {
      serviceNumber: 'UN',
      name: 'UN sanctions check',
      description: "Every name, against the UN Security Council's sanctions.",
    },
  },
};

export function aboutList(list: ListId): AboutList {
  if (!isStateList(list)) return PUBLISHED[list];
  const state = findState(list.slice(-2))?.name;
  const code = list.toUpperCase();
  return {
    ...MONTHLY,
    code,
    name: `${state} Medicaid Exclusions`,
    publisher: `${state} Medicaid program`,
    service: {
      serviceNumber: code,
      name: `${state} Medicaid exclusion check`,
      description: `Every name, against those whom ${state} has excluded from Medicaid.`,
    },
  };
}

/** The Consolidated Screening List repeats OFAC's entries, whose ids there read "ofac:123". */
export function originOf(list: ListId, id: string): { list: ListId; entryId: string } {
  const [origin, entryId] = list === 'csl' ? id.split(':') : [];
  return entryId ? { list: ListId.parse(origin), entryId } : { list, entryId: id };
}
