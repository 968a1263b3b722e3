import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { AnyRole } from '../../contract/platform/permissions.ts';
import { writePrivateFile } from '../platform/data-folder.ts';
import type { Settings } from '../platform/settings.ts';

const DemoAccount = z.object({
  login: z.string(),
  password: z.string(),
  role: AnyRole,
  /** Null for an outside researcher, who can have none. */
  apiKey: z.string().nullable(),
  checkrKey: z.string().optional(),
  customerIds: z.array(z.int()),
});
export type DemoAccount = z.infer<typeof DemoAccount>;

export const accessFile = (settings: Settings): string =>
  join(settings.DATA_DIR, 'demo-access.json');

export function readAccounts(settings: Settings): DemoAccount[] {
  const path = accessFile(settings);
  return existsSync(path) ? z.array(DemoAccount).parse(JSON.parse(readFileSync(path, 'utf8'))) : [];
}

export function writeAccounts(settings: Settings, accounts: readonly DemoAccount[]): void {
  writePrivateFile(accessFile(settings), `${JSON.stringify(accounts, null, 2)}\n`);
}
