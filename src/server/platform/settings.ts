import { createPublicKey } from 'node:crypto';
import { resolve } from 'node:path';
import * as z from 'zod';
import {
  CSL_FILE,
  LEIE_FILE,
  OFAC_FOLDER,
  SAM_SERVICE,
  UN_FILE,
} from '../../contract/screening/watchlist-data/watchlists.ts';
import { StartupError } from './startup-error.ts';

const wholeNumber = (min: number, max: number): z.ZodType<number, string> =>
  z
    .string()
    .refine(
      (text) => /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max,
      `must be a whole number from ${min} to ${max}`,
    )
    .transform(Number);

const url = (protocol: RegExp, example: string): z.ZodURL =>
  z.url({ protocol, error: `must be an address such as ${example}`, abort: true });

/** Where an outside service answers. An operator changes it only to reach its test host or a proxy. */
const service = (address: string): z.ZodDefault<z.ZodURL> =>
  url(/^https?$/, address).default(address);

function isPublicKey(base64: string): boolean {
  try {
    createPublicKey({ key: Buffer.from(base64, 'base64'), format: 'der', type: 'spki' });
    return true;
  } catch {
    return false;
  }
}

export const MasterKey = z
  .string()
  .trim()
  .transform((text) => Buffer.from(text, /^[\da-f]{64}$/i.test(text) ? 'hex' : 'base64'))
  .refine(
    (key) => key.length === 32,
    'must be 32 bytes in base64 or hex; make one with: openssl rand -base64 32',
  );

/** Every setting, under the name of its environment variable. See docs/self-hosting/settings.md. */
export const SettingsShape = z.object({
  DATA_DIR: z.string().transform((path) => resolve(path)),
  HOST: z.string().default('127.0.0.1'),
  PORT: wholeNumber(0, 65_535).default(3000),
  PUBLIC_URL: url(/^https?$/, 'https://portal.example.com')
    .refine((text) => new URL(text).pathname === '/', 'must have no path')
    .transform((text) => new URL(text).origin)
    .optional(),
  TRUSTED_PROXIES: z
    .string()
    .transform((text) => text.split(',').map((entry) => entry.trim()))
    .refine(
      (entries) =>
        z.array(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()])).safeParse(entries).success,
      'must be IP addresses or CIDR ranges, separated by commas',
    )
    .default([]),
  DATABASE_URL: url(/^postgres(ql)?$/, 'postgres://user:password@host/database').optional(),
  DATABASE_POOL_SIZE: wholeNumber(2, 200).default(10),
  MASTER_KEY: MasterKey.optional(),
  MASTER_KEY_FILE: z
    .string()
    .transform((path) => resolve(path))
    .optional(),
  PREVIOUS_MASTER_KEY: MasterKey.optional(),
  RUN_JOBS: z.stringbool('must be true or false').default(true),
  S3_URL: url(/^https?$/, 'https://s3.us-east-1.amazonaws.com/bucket')
    .transform((text) => text.replace(/\/+$/, ''))
    .optional(),
  S3_REGION: z.string().default('us-east-1'),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  BACKUP_DIR: z
    .string()
    .transform((path) => resolve(path))
    .optional(),
  XDG_CONFIG_HOME: z.string().optional(),
  XDG_DATA_HOME: z.string().optional(),
  BACKUPS_KEPT: wholeNumber(0, 1000).default(7),
  METRICS_TOKEN: z
    .string()
    .regex(/^[!-~]{16,}$/, 'must be at least 16 ASCII characters without spaces')
    .optional(),
  SMTP_URL: url(/^smtps?$/, 'smtps://user:password@mail.example.com').optional(),
  MAIL_FROM: z.email('must be an email address').optional(),
  TWILIO_ACCOUNT_SID: z
    .string()
    .regex(/^AC[\da-f]{32}$/i, 'must be AC and 32 hex digits')
    .optional(),
  TWILIO_AUTH_TOKEN: z
    .string()
    .regex(/^[!-~]+$/, 'must be plain ASCII without spaces')
    .optional(),
  TWILIO_FROM: z
    .string()
    .regex(
      /^(\+?\d{5,15}|MG[\da-fA-F]{32})$/,
      'must be a number such as +12025550100, or a messaging service SID',
    )
    .optional(),
  TWILIO_URL: service('https://api.twilio.com'),
  TRUEWORK_URL: service('https://api.truework.com'),
  PACER_LOGIN_URL: service('https://pacer.login.uscourts.gov'),
  PACER_SEARCH_URL: service('https://pcl.uscourts.gov'),
  NPPES_URL: service('https://npiregistry.cms.hhs.gov'),
  GREENHOUSE_URL: url(/^https?$/, 'https://app.greenhouse.io').optional(),
  ASHBY_URL: url(/^https?$/, 'https://api.ashbyhq.com').optional(),
  MAIL_WEBHOOK_SECRET: z
    .string()
    .regex(/^whsec_[A-Za-z\d+/]{32,}={0,2}$/, 'must be whsec_ and at least 24 bytes in base64')
    .optional(),
  MAIL_WEBHOOK_PASSWORD: z
    .string()
    .regex(
      /^[\w-]{24,}$/,
      'must be 24 or more letters or digits; make one with: openssl rand -hex 16',
    )
    .optional(),
  SENDGRID_WEBHOOK_KEY: z
    .string()
    .refine(isPublicKey, 'must be the verification key as SendGrid shows it')
    .optional(),
  MAILGUN_SIGNING_KEY: z.string().optional(),
  AUTHNET_LOGIN_ID: z.string().max(25, 'must be at most 25 characters').optional(),
  AUTHNET_TRANSACTION_KEY: z.string().max(16, 'must be at most 16 characters').optional(),
  AUTHNET_CLIENT_KEY: z.string().optional(),
  AUTHNET_ENVIRONMENT: z
    .enum(['production', 'sandbox'], 'must be production or sandbox')
    .default('production'),
  AUTHNET_URL: url(/^https?$/, 'https://api.authorize.net/xml/v1/request.api').optional(),
  CARD_FORM_URL: url(/^https?$/, 'https://pay.example.com')
    .refine((text) => new URL(text).pathname === '/', 'must have no path')
    .transform((text) => new URL(text).origin)
    .optional(),
  INBOX_ENABLED: z.stringbool('must be true or false').default(true),
  PUSH_ENABLED: z.stringbool('must be true or false').default(true),
  ALLOW_PRIVATE_TARGETS: z.stringbool('must be true or false').default(false),
  ANALYTICS_URL: url(/^https?$/, 'https://collector.example.com/events').optional(),
  ANALYTICS_TOKEN: z.string().optional(),
  OKTA_ISSUER: url(/^https?$/, 'https://example.okta.com/oauth2/default')
    .transform((text) => text.replace(/\/$/, ''))
    .optional(),
  OKTA_CLIENT_ID: z.string().optional(),
  OKTA_CLIENT_SECRET: z.string().optional(),
  OKTA_API_TOKEN: z
    .string()
    .regex(/^[!-~]+$/, 'must be plain ASCII without spaces')
    .optional(),
  GOOGLE_CLIENT_ID: z.string().optional(),
  GOOGLE_CLIENT_SECRET: z.string().optional(),
  MICROSOFT_CLIENT_ID: z.string().optional(),
  MICROSOFT_CLIENT_SECRET: z.string().optional(),
  MICROSOFT_TENANT: z
    .string()
    .regex(/^([\da-f-]{36}|common|organizations)$/, 'must be a tenant id, common or organizations')
    .default('common'),
  LINKEDIN_CLIENT_ID: z.string().optional(),
  LINKEDIN_CLIENT_SECRET: z.string().optional(),
  FETCH_WATCHLISTS: z.stringbool('must be true or false').default(true),
  OFAC_URL: url(/^https?$/, 'https://mirror.example.com/ofac')
    .transform((text) => text.replace(/\/$/, ''))
    .default(OFAC_FOLDER),
  LEIE_URL: url(/^https?$/, 'https://mirror.example.com/UPDATED.csv').default(LEIE_FILE),
  CSL_URL: url(/^https?$/, 'https://mirror.example.com/consolidated.csv').default(CSL_FILE),
  SAM_URL: url(/^https?$/, 'https://mirror.example.com/sam')
    .transform((text) => text.replace(/\/$/, ''))
    .default(SAM_SERVICE),
  UN_URL: url(/^https?$/, 'https://mirror.example.com/consolidated.xml').default(UN_FILE),
  INVITATION_DAYS: wholeNumber(1, 60).default(7),
  RATE_LIMIT_PER_MINUTE: wholeNumber(1, 100_000_000).default(3000),
  LOG_LEVEL: z
    .enum(
      ['debug', 'info', 'warn', 'error', 'silent'],
      'must be debug, info, warn, error or silent',
    )
    .default('info'),
});

const CheckedSettings = SettingsShape.superRefine((settings, context) => {
  const needs = (
    setting: keyof typeof settings,
    companion: keyof typeof settings,
    hint = '',
  ): void => {
    if (settings[setting] === undefined || settings[companion] !== undefined) return;
    const message = `is required with ${setting}${hint}`;
    context.addIssue({ code: 'custom', path: [companion], message });
  };
  needs('DATABASE_URL', 'MASTER_KEY', '; make one with: openssl rand -base64 32');
  needs('S3_URL', 'S3_ACCESS_KEY_ID');
  needs('S3_URL', 'S3_SECRET_ACCESS_KEY');
  needs('S3_ACCESS_KEY_ID', 'S3_URL');
  if (!settings.RUN_JOBS) needs('RUN_JOBS', 'DATABASE_URL', '=false, since a worker must run them');
  needs('SMTP_URL', 'MAIL_FROM');
  needs('AUTHNET_LOGIN_ID', 'AUTHNET_TRANSACTION_KEY');
  needs('AUTHNET_LOGIN_ID', 'AUTHNET_CLIENT_KEY');
  needs('AUTHNET_LOGIN_ID', 'CARD_FORM_URL');
  needs('AUTHNET_TRANSACTION_KEY', 'AUTHNET_LOGIN_ID');
  const { CARD_FORM_URL: cardUrl = '', PUBLIC_URL: portalUrl = 'http://localhost' } = settings;
  const hostOf = (address: string): string =>
    URL.canParse(address) ? new URL(address).hostname : '';
  if (cardUrl && hostOf(cardUrl) === hostOf(portalUrl)) {
    const message = 'must have another host name than PUBLIC_URL';
    context.addIssue({ code: 'custom', path: ['CARD_FORM_URL'], message });
  }
  needs('OKTA_ISSUER', 'OKTA_CLIENT_ID');
  needs('OKTA_CLIENT_ID', 'OKTA_ISSUER');
  needs('OKTA_API_TOKEN', 'OKTA_ISSUER');
  for (const provider of ['GOOGLE', 'MICROSOFT', 'LINKEDIN'] as const) {
    needs(`${provider}_CLIENT_ID`, `${provider}_CLIENT_SECRET`);
  }
  needs('TWILIO_ACCOUNT_SID', 'TWILIO_AUTH_TOKEN');
  needs('TWILIO_ACCOUNT_SID', 'TWILIO_FROM');
  needs('TWILIO_AUTH_TOKEN', 'TWILIO_ACCOUNT_SID');
});

export type Settings = z.output<typeof SettingsShape>;

/** Messages name the setting and never repeat its value, which may be a secret. */
export function readSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.entries(environment).filter(([, value]) => value);
  const result = CheckedSettings.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) => `${String(path[0])} ${message}`);
  throw new StartupError(problems.join('\n'));
}
