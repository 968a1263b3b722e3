import { type DateStyle, formatDate } from '../../../contract/dates.ts';
import type {
  FurtherIdentifier,
  RecordKind,
  ReportedRecord,
  VerifiedItem,
} from '../../../contract/records.ts';
import type { Block } from '../../exports/document.ts';

const KINDS: Record<RecordKind, string> = {
  Criminal: 'Criminal case',
  Driving: 'Driving violation',
  Registry: 'Registry listing',
  Bankruptcy: 'Bankruptcy',
  Civil: 'Civil case',
};

const IDENTIFIERS: Record<FurtherIdentifier, string> = {
  Ssn: 'SSN',
  Address: 'Address',
  LicenseNumber: 'Licence number',
  Photograph: 'Photograph',
  Fingerprints: 'Fingerprints',
};

export const comparedFact = ({ label, stated, reported }: VerifiedItem): [string, string] => [
  label,
  stated ? `Stated: ${stated}\nSource says: ${reported}` : reported,
];

/** One record on paper. Every charge stands with its disposition. */
export function recordBlocks(record: ReportedRecord, style: DateStyle): Block[] {
  return [
    { kind: 'heading', level: 2, text: `${KINDS[record.kind]} ${record.caseNumber}` },
    {
      kind: 'facts',
      facts: [
        ['Court or agency', record.court],
        ['Filed', formatDate(record.filedOn, style)],
        ['Name on record', record.nameOnRecord],
        ['Also matches', record.matchedOn.map((identifier) => IDENTIFIERS[identifier]).join(', ')],
      ],
    },
    {
      kind: 'table',
      columns: [
        { title: 'Charge', isWide: true },
        { title: 'Level' },
        { title: 'Disposition' },
        { title: 'Date' },
      ],
      rows: record.charges.map(({ description, sentence, level, disposition, disposedOn }) => [
        [description, sentence].filter(Boolean).join('\n'),
        level === 'None' ? '' : level,
        disposition,
        disposedOn ? formatDate(disposedOn, style) : '',
      ]),
    },
  ];
}
