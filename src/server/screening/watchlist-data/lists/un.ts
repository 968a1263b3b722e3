import { DomUtils, parseDocument } from 'htmlparser2';
import type { ListFile } from '../../../adapters/lists/publisher.ts';
import { decodeText } from '../../../platform/decode-text.ts';
import type { ListedName, ListEntry } from '../../name-matching/index.ts';
import { dayIn, listed } from './cells.ts';
import { RefusedFile } from './csv.ts';
import { birthDatesOf, withMaskedSsns } from './ofac-remarks.ts';
import { distinctNames, namesIn } from './written-names.ts';

type XmlElement = ReturnType<typeof DomUtils.getElementsByTagName>[number];

const NAME_PARTS = ['FIRST_NAME', 'SECOND_NAME', 'THIRD_NAME', 'FOURTH_NAME'];
/** The list writes this for a part that a name does not have. */
const NO_PART = / na\b/g;
const ADDRESS_PARTS = ['STREET', 'CITY', 'STATE_PROVINCE', 'ZIP_CODE', 'COUNTRY'];
const ALIAS_TYPES = new Map<string, ListedName['type']>([
  ['Low', 'weak'],
  ['f.k.a.', 'former'],
]);

const childrenOf = ({ children }: XmlElement, tag: string): XmlElement[] =>
  DomUtils.getElementsByTagName(tag, children, false);

const textIn = (element: XmlElement, tag: string): string =>
  DomUtils.textContent(childrenOf(element, tag)).replaceAll(/\s+/g, ' ').trim();

const textsIn = (element: XmlElement, tags: readonly string[], separator: string): string =>
  listed(
    tags.map((tag) => textIn(element, tag)),
    separator,
  );

/** Some dates end in a time zone. */
const withoutZone = (date: string): string => date.replace(/(?<=^\d{4}-\d\d-\d\d).*/, '');

/** In OFAC's words. A date that is only a note stays as it is, and may prove unreadable. */
function writtenBirthDate(born: XmlElement): string {
  const note = textIn(born, 'NOTE');
  const date =
    withoutZone(textIn(born, 'DATE')) ||
    textIn(born, 'YEAR') ||
    textsIn(born, ['FROM_YEAR', 'TO_YEAR'], ' to ');
  const isRough = /approx/i.test(textIn(born, 'TYPE_OF_DATE') + note);
  return date ? `${isRough ? 'circa ' : ''}${isRough ? date.replace(/-.*/, '') : date}` : note;
}

function entryOf(file: string, party: XmlElement): ListEntry {
  const partsOf = (suffix: string): XmlElement[] => childrenOf(party, `${party.name}_${suffix}`);
  const [id, name] = [
    textIn(party, 'REFERENCE_NUMBER'),
    textsIn(party, NAME_PARTS, ' ').replace(NO_PART, ''),
  ];
  if (!id || !name) throw new RefusedFile(`${file}: an entry has no name or no reference number.`);
  const aliases = partsOf('ALIAS');
  const own = partsOf('DATE_OF_BIRTH').map(writtenBirthDate).filter(Boolean);
  // An alias's date widens what is known. By itself it must not rule anyone out.
  const ofAliases = own.length > 0 ? aliases.map((alias) => textIn(alias, 'DATE_OF_BIRTH')) : [];
  const born = [...new Set([...own, ...ofAliases.filter(Boolean).map(withoutZone)])];
  const labeled = (label: string, texts: string[]): string[] =>
    texts.filter(Boolean).map((text) => `${label} ${text}`);
  const remarks = [
    ...labeled('DOB', born),
    ...labeled(
      'POB',
      partsOf('PLACE_OF_BIRTH').map((place) => textsIn(place, ADDRESS_PARTS, ', ')),
    ),
    ...labeled('Nationality', [textIn(party, 'NATIONALITY')]),
    ...partsOf('DOCUMENT').map((paper) => textsIn(paper, ['TYPE_OF_DOCUMENT', 'NUMBER'], ' ')),
    textIn(party, 'COMMENTS1'),
  ];
  return {
    id,
    kind: party.name === 'INDIVIDUAL' ? 'person' : 'organisation',
    names: distinctNames([
      ...namesIn(name, 'primary'),
      ...namesIn(textIn(party, 'NAME_ORIGINAL_SCRIPT'), 'alias'),
      ...aliases.flatMap((alias) =>
        namesIn(textIn(alias, 'ALIAS_NAME'), ALIAS_TYPES.get(textIn(alias, 'QUALITY')) ?? 'alias'),
      ),
    ]),
    birthDates: birthDatesOf(born),
    programs: [textIn(party, 'UN_LIST_TYPE')].filter(Boolean),
    addresses: partsOf('ADDRESS')
      .map((address) => textsIn(address, ADDRESS_PARTS, ', '))
      .filter(Boolean),
    remarks: withMaskedSsns(listed(remarks, '; ')),
    listedOn: dayIn(withoutZone(textIn(party, 'LISTED_ON'))),
  };
}

/** Reads the Security Council's consolidated list. Gives the day on which the file was made. */
export function readUn(
  { name, bytes }: ListFile,
  add: (entry: ListEntry) => void,
): string | undefined {
  const text = decodeText(bytes);
  const { children } = parseDocument(text, { xmlMode: true });
  const [root] = DomUtils.getElementsByTagName('CONSOLIDATED_LIST', children, false);
  if (!root) throw new RefusedFile(`${name} is not the UN's consolidated list in XML.`);
  // The parser would close the open tags of half a file without complaint.
  if (!text.trimEnd().endsWith('</CONSOLIDATED_LIST>'))
    throw new RefusedFile(`${name} stops before its end, so it is cut short.`);
  const parties = [
    ...childrenOf(root, 'INDIVIDUALS').flatMap((all) => childrenOf(all, 'INDIVIDUAL')),
    ...childrenOf(root, 'ENTITIES').flatMap((all) => childrenOf(all, 'ENTITY')),
  ];
  for (const party of parties) add(entryOf(name, party));
  return dayIn(withoutZone(root.attribs['dateGenerated'] ?? ''));
}
