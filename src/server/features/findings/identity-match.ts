import { fullName } from '../../../contract/profiles/names.ts';
import type { Decision, FoundRecord } from '../../../contract/records.ts';
import { foldWords } from '../../platform/fold.ts';
import type { Subject } from '../profiles/index.ts';

const CITATION = 'CFPB v. Sterling Infosystems (2019)';

/** A name, a birth date and one thing more. */
const IDENTIFIERS_NEEDED = 3;

export type Identity = Pick<
  Subject,
  'name' | 'isBusiness' | 'primaryName' | 'aliases' | 'dbas' | 'identifiers'
>;

/** Every word of one of the subject's first and last names must be on the record, in any order. */
function bearsName(record: FoundRecord, subject: Identity): boolean {
  const onRecord = new Set(foldWords(record.nameOnRecord));
  const names = subject.isBusiness
    ? [subject.name, ...subject.dbas]
    : [subject.primaryName, ...subject.aliases].map((name) =>
        fullName({ ...name, middleName: null, suffix: null }),
      );
  return names
    .map(foldWords)
    .some((words) => words.length > 0 && words.every((word) => onRecord.has(word)));
}

/** Whether a record is the subject's: it is, it is not, or a second person must look. */
export function matchIdentity(record: FoundRecord, subject: Identity): Decision {
  const decide = (verdict: Decision['verdict'], text: string): Decision => ({
    verdict,
    reasons: [{ text, citation: CITATION }],
  });
  const { birthDate } = subject.identifiers;
  const comparesBirthDate = birthDate !== null && record.birthDateOnRecord !== null;
  if (comparesBirthDate && birthDate !== record.birthDateOnRecord) {
    return decide('Withheld', "The birth date on the record is not the subject's");
  }
  if (!bearsName(record, subject))
    return decide('NeedsReview', "The name on the record is none of the subject's");
  const matches = 1 + Number(comparesBirthDate) + new Set(record.matchedOn).size;
  if (matches < IDENTIFIERS_NEEDED) {
    return decide(
      'NeedsReview',
      `Only ${matches} of the ${IDENTIFIERS_NEEDED} identifiers needed match`,
    );
  }
  if (record.kind === 'Registry')
    return decide('NeedsReview', 'A hit on a list must be confirmed by a person');
  return decide('Released', `${matches} identifiers match`);
}
