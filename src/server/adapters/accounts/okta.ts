import * as z from 'zod';
import {
  type AccountAction,
  type AccountPhone,
  AccountRefusal,
  type Accounts,
} from './accounts.ts';
import { OktaError, oktaUsersApi } from './okta-api.ts';

const Created = z.object({ id: z.string() });
const Standing = z.object({ status: z.string() });
const Activation = z.object({ activationUrl: z.url({ protocol: /^https?$/ }) });
const Factors = z.array(
  z.object({
    id: z.string(),
    factorType: z.string(),
    status: z.string().optional(),
    profile: z.object({ phoneNumber: z.string().optional() }).optional(),
  }),
);

const LONGEST_NAME = 50;
const VALIDATION_FAILED = 'E0000001';

/** A person's mistakes. Okta gives most of them as 403, which the portal must not pass on. */
const MISTAKES = new Set([
  VALIDATION_FAILED,
  'E0000014',
  'E0000038',
  'E0000068',
  'E0000069',
  'E0000080',
  'E0000098',
  'E0000109',
]);

/** Each action's call, and the status in which the account has no need of it. */
const LIFECYCLE: Record<AccountAction, { call: string; isNeeded: (status: string) => boolean }> = {
  suspend: { call: 'suspend', isNeeded: (status) => status === 'ACTIVE' },
  unsuspend: { call: 'unsuspend', isNeeded: (status) => status === 'SUSPENDED' },
  unlock: { call: 'unlock', isNeeded: (status) => status === 'LOCKED_OUT' },
  'reset-password': { call: 'reset_password?sendEmail=true', isNeeded: () => true },
};

const at = (...segments: string[]): string =>
  segments.map((segment) => `/${encodeURIComponent(segment)}`).join('');

export function createOktaAccounts(issuer: string, apiToken: string): Accounts {
  const api = oktaUsersApi(issuer, apiToken);
  const call: typeof api = (...request) =>
    api(...request).catch((error: unknown) => {
      const isMistake = error instanceof OktaError && MISTAKES.has(error.code);
      throw isMistake ? new AccountRefusal(error.reason()) : error;
    });
  const statusOf = async (id: string): Promise<string> =>
    Standing.parse(await call('GET', at(id))).status;

  async function findPhone(id: string): Promise<AccountPhone | null> {
    const factors = Factors.parse(await call('GET', at(id, 'factors')));
    const sms = factors.find(({ factorType }) => factorType === 'sms');
    if (!sms) return null;
    const phoneNumber = sms.profile?.phoneNumber ?? '';
    return { id: sms.id, phoneNumber, isActive: sms.status === 'ACTIVE' };
  }

  return {
    issuer,
    findPhone,

    async create({ firstName, lastName, email }) {
      const profile = {
        firstName: firstName.slice(0, LONGEST_NAME),
        lastName: lastName.slice(0, LONGEST_NAME),
        email,
        login: email,
      };
      try {
        return Created.parse(await call('POST', '?activate=false', { profile })).id;
      } catch (error) {
        if (error instanceof AccountRefusal && /^login\b.*already exists/i.test(error.message))
          return null;
        throw error;
      }
    },

    async activate(id) {
      const status = await statusOf(id);
      if (status !== 'STAGED' && status !== 'PROVISIONED') return null;
      const action = status === 'STAGED' ? 'activate' : 'reactivate';
      const path = `${at(id, 'lifecycle', action)}?sendEmail=false`;
      return Activation.parse(await call('POST', path)).activationUrl;
    },

    async apply(id, action) {
      const step = LIFECYCLE[action];
      if (step.isNeeded(await statusOf(id)))
        await call('POST', `${at(id, 'lifecycle')}/${step.call}`);
      if (action === 'suspend' || action === 'reset-password') {
        await call('DELETE', `${at(id, 'sessions')}?oauthTokens=true`);
      }
    },

    async changePassword(id, oldPassword, newPassword) {
      await call('POST', at(id, 'credentials', 'change_password'), {
        oldPassword: { value: oldPassword },
        newPassword: { value: newPassword },
        revokeSessions: true,
      });
    },

    async enrolPhone(id, phoneNumber) {
      const body = { factorType: 'sms', provider: 'OKTA', profile: { phoneNumber } };
      const known = await findPhone(id);
      if (known && !known.isActive && known.phoneNumber === phoneNumber) {
        await call('POST', at(id, 'factors', known.id, 'resend'), body);
        return known.id;
      }
      return Created.parse(await call('POST', `${at(id, 'factors')}?updatePhone=true`, body)).id;
    },

    async activatePhone(id, factorId, passCode) {
      // The id comes from the browser, so only the account's own goes into an address.
      const known = await findPhone(id);
      if (known?.id !== factorId) throw new AccountRefusal('Ask for a new code');
      await call('POST', at(id, 'factors', known.id, 'lifecycle', 'activate'), { passCode });
    },

    async removePhone(id) {
      const known = await findPhone(id);
      if (known) await call('DELETE', at(id, 'factors', known.id));
    },
  };
}
