import { sql } from 'kysely';
import { toDollars } from '../../../contract/platform/fields.ts';
import type { Profile } from '../../../contract/profiles/profiles/profile.ts';
import type { UserContext } from '../../platform/context.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { jsonFields, jsonRow, jsonRows } from '../../platform/db/json.ts';
import { prepare } from '../../platform/db/prepared.ts';
import type { ProfileAddresses } from '../../platform/db/schema.gen.ts';
import { found } from '../../platform/problems.ts';
import { isContactHeld } from './action-rules.ts';
import { blockedActionsOf } from './actions.ts';
import { MAY_HAVE_NEWER, newerProfileOf } from './history.ts';
import { hasNoSsn, masksOf, openIdentifiers } from './identifiers.ts';
import { ADDRESS_ORDER, ALIAS_COLUMNS, type ProfileRow } from './queries.ts';
import { presentSummary, SUMMARY_FIELDS, type SummaryRow, userNameIn } from './summary.ts';

export const seesAliases = ({ actor }: UserContext): boolean =>
  actor.permissions.includes('Orders.ViewOtherNames');

const DETAIL_COLUMNS = [
  'version',
  'hasAnswered',
  'firstName',
  'middleName',
  'lastName',
  'suffix',
  'businessName',
  'dbas',
  'gender',
  'heldIdentifiers',
  'issuingCountry',
  'cageCode',
  'jobCounty',
  'jobCity',
  'salaryCents',
  'accountingCode',
] as const;

const ADDRESS_COLUMNS = [
  'id',
  'type',
  'addressLine1',
  'addressLine2',
  'city',
  'county',
  'state',
  'zipCode',
  'country',
  'fromDate',
  'toDate',
] as const satisfies readonly (keyof ProfileAddresses)[];

interface Detail extends SummaryRow, Pick<ProfileRow, (typeof DETAIL_COLUMNS)[number]> {
  readonly enteredBy: string | null;
  readonly mayHaveNewer: boolean;
  readonly siteName: string | null;
  readonly recruiterName: string | null;
  readonly addresses: Profile['applicant']['addresses'];
  readonly aliases: Profile['names']['aliases'];
}

const partsIn = (table: string, columns: readonly string[], order: string): string =>
  jsonRows(
    `select ${jsonFields(columns)} from ${table} where profile_id = profiles.id order by ${order}`,
  );

const DETAIL_FIELDS = jsonFields(DETAIL_COLUMNS, {
  enteredBy: userNameIn('entered_by'),
  mayHaveNewer: MAY_HAVE_NEWER,
  siteName: 'site_name(site_id)',
  recruiterName: userNameIn('recruiter_id'),
  addresses: partsIn('profile_addresses', ADDRESS_COLUMNS, ADDRESS_ORDER),
  aliases: partsIn('profile_aliases', ALIAS_COLUMNS, 'id'),
});

const DETAIL = jsonRow(`select ${SUMMARY_FIELDS}, ${DETAIL_FIELDS} from profiles where id = $1`);

const readDetail = prepare<[id: number]>()((db) =>
  db.selectNoFrom(sql.raw<Detail | null>(DETAIL).as('detail')),
);

async function federalTaxIdOf(ctx: UserContext, profile: Detail): Promise<string | null> {
  if (!profile.heldIdentifiers.includes('federalTaxId')) return null;
  const held = await openIdentifiers(ctx, profile.id, await profileCipher(ctx, profile.id));
  return held.federalTaxId;
}

/** Reads the profile as it stands now, most often in one statement. */
export async function presentProfile(ctx: UserContext, { id }: { id: number }): Promise<Profile> {
  const profile = found((await readDetail(ctx.db, id))[0]?.detail ?? undefined, 'Profile');
  const federalTaxId = await federalTaxIdOf(ctx, profile);
  // Both objects are this call's own, and adding to them is far quicker than spreading them.
  return Object.assign(presentSummary(profile, ctx), {
    version: profile.version,
    enteredBy: profile.enteredBy,
    newerProfileId: profile.mayHaveNewer ? await newerProfileOf(ctx.db, id) : null,
    siteName: profile.siteName,
    recruiterName: profile.recruiterName,
    hasNoSsn: hasNoSsn(profile),
    isContactHeld: isContactHeld(profile),
    blockedActions: blockedActionsOf(profile, ctx),
    applicant: Object.assign(profile, masksOf(profile), {
      jobLocation: { state: profile.jobState, county: profile.jobCounty, city: profile.jobCity },
      salary: profile.salaryCents === null ? null : toDollars(profile.salaryCents),
      federalTaxId,
    }),
    names: { primaryName: profile, aliases: seesAliases(ctx) ? profile.aliases : [] },
  });
}
