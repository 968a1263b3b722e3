import type { Language } from '../../../contract/compliance/consent/invitations.ts';
import { LinkApplicant } from '../../../contract/compliance/standing-links/public-calls.ts';
import { requireBrand, sendLetter } from '../../accounts/firm/index.ts';
import { selectUsers, type User, userOf } from '../../accounts/user-directory/index.ts';
import type { Context } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { couldSend, type LinkRow, openingOf, recruiterOf } from './links.ts';

type Occasion = 'Waiting' | 'Declined' | 'Lapsed' | 'LinkEnded' | 'AlreadyInvited';
type Words = (
  customer: string,
  position: string,
) => Record<Occasion, [subject: string, text: string]>;

const WORDS: Record<Language, Words> = {
  en: (customer, position) => ({
    Waiting: [
      `${customer} has your request`,
      `${customer} will look at your request to start a background check for the position of ${position}, and we will email you the answer. Nothing is checked until you have read the disclosure and given your consent.`,
    ],
    Declined: [
      `${customer} did not accept your request`,
      `${customer} did not accept your request to start a background check for the position of ${position}. Nothing was checked for it. If you think that this is a mistake, please contact ${customer}.`,
    ],
    Lapsed: [
      `Your request to ${customer} has expired`,
      `${customer} did not answer your request to start a background check for the position of ${position}, so we have closed it. Nothing was checked for it. If you still need a check, please contact ${customer}.`,
    ],
    LinkEnded: [
      `Your request to ${customer} is closed`,
      `${customer} has ended the link that you used for the position of ${position}, so we have closed your request. Nothing was checked for it. If you still need a check, please contact ${customer}.`,
    ],
    AlreadyInvited: [
      `${customer} has already invited you`,
      `${customer} has already sent an invitation to this address, so your request for the position of ${position} is not needed. Please use the link in that email.`,
    ],
  }),
  es: (customer, position) => ({
    Waiting: [
      `${customer} recibió su solicitud`,
      `${customer} revisará su solicitud de iniciar una verificación de antecedentes para el puesto de ${position}, y le enviaremos la respuesta por correo. No se verificará nada hasta que usted lea el aviso y dé su consentimiento.`,
    ],
    Declined: [
      `${customer} no aceptó su solicitud`,
      `${customer} no aceptó su solicitud de iniciar una verificación de antecedentes para el puesto de ${position}. No se verificó nada por esta solicitud. Si cree que es un error, comuníquese con ${customer}.`,
    ],
    Lapsed: [
      `Su solicitud a ${customer} ha vencido`,
      `${customer} no respondió a su solicitud de iniciar una verificación de antecedentes para el puesto de ${position}, así que la cerramos. No se verificó nada por esta solicitud. Si aún necesita una verificación, comuníquese con ${customer}.`,
    ],
    LinkEnded: [
      `Su solicitud a ${customer} se cerró`,
      `${customer} desactivó el enlace que usted usó para el puesto de ${position}, así que cerramos su solicitud. No se verificó nada por esta solicitud. Si aún necesita una verificación, comuníquese con ${customer}.`,
    ],
    AlreadyInvited: [
      `${customer} ya le envió una invitación`,
      `${customer} ya envió una invitación a este correo, así que su solicitud para el puesto de ${position} no es necesaria. Use el enlace de ese mensaje.`,
    ],
  }),
};

export async function tellLinkApplicant(
  ctx: Context,
  link: LinkRow,
  { emailAddress: to, language }: LinkApplicant,
  occasion: Occasion,
): Promise<void> {
  const { customer, position } = await openingOf(ctx, link);
  const [subject, text] = WORDS[language](customer.shortName, position)[occasion];
  const brand = await requireBrand(ctx.db, { id: customer.brandId });
  await sendLetter(ctx, brand, { to, subject, paragraphs: [text] });
}

/** The recruiter, or else the administrators who could answer, or else the colleagues who could. */
async function readersOf(db: Db, link: LinkRow): Promise<User[]> {
  const recruiter = await recruiterOf(db, link);
  // A service account can make a link, but has no mailbox.
  if (recruiter && !recruiter.serviceKind) return [recruiter];
  const members = db
    .selectFrom('userCustomers')
    .select('userId')
    .where('customerId', '=', link.customerId);
  const able = (await selectUsers(db).where('users.id', 'in', members).execute())
    .map(userOf)
    .filter((user) => user.sees !== 'Own' && couldSend(user, link));
  const administrators = able.filter(({ role }) => role === 'CustomerAdmin');
  return administrators.length > 0 ? administrators : able;
}

/** Anyone who has the link can type a name, so the mail carries none. */
export async function tellRecruiter(
  ctx: Context,
  link: LinkRow,
  news: { profileId: number } | { problem: string | null },
): Promise<void> {
  const { customer, position } = await openingOf(ctx, link);
  const brand = await requireBrand(ctx.db, { id: customer.brandId });
  const used = `Someone has used the standing link for ${position} at ${customer.shortName}, and has confirmed their email address.`;
  const letter =
    'profileId' in news
      ? {
          subject: `An applicant was invited: ${position}`,
          lines: [`${used} The link needs no approval, so their invitation has gone.`],
          link: { label: 'Open the profile', path: `/profiles/${news.profileId}` },
        }
      : {
          subject: `A request waits for your approval: ${position}`,
          lines: [
            `${used} Please approve or decline the request.`,
            ...(news.problem ? [`${news.problem}.`] : []),
          ],
          link: { label: 'Open the requests', path: '/profiles/standing-links?view=waiting' },
        };
  for (const { email: to, firstName } of await readersOf(ctx.db, link))
    await sendLetter(ctx, brand, {
      ...letter,
      to,
      paragraphs: [`Hello ${firstName},`, ...letter.lines],
    });
}
