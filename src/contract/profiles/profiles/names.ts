import * as z from 'zod';
import { line, orNull } from '../../platform/fields.ts';

/** The first name may be empty: some people have one name. */
export const NameInput = z.object({
  firstName: orNull(line(100)),
  middleName: orNull(line(100)),
  lastName: line(100),
  suffix: orNull(line(20)),
});

export const PersonName = z.object({
  firstName: z.string().nullable(),
  middleName: z.string().nullable(),
  lastName: z.string().nullable(),
  suffix: z.string().nullable(),
});
export type PersonName = z.infer<typeof PersonName>;

export const AliasType = z.enum(['Name', 'MaidenName']);
export type AliasType = z.infer<typeof AliasType>;

export const MAX_ALIASES = 20;

export const AliasInput = NameInput.extend({ type: AliasType.default('Name') });
export type AliasInput = z.output<typeof AliasInput>;

export const AliasesInput = z.array(AliasInput).max(MAX_ALIASES);

export function fullName({ firstName, middleName, lastName, suffix }: PersonName): string {
  return [firstName, middleName, lastName, suffix].filter(Boolean).join(' ');
}

/** An invitation to a bare email address has that address as its last name, until the applicant gives theirs. */
export const lacksName = ({ lastName }: Pick<PersonName, 'lastName'>): boolean =>
  lastName?.includes('@') ?? false;
