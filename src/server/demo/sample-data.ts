import { completeSetup, requireFirm } from '../accounts/firm/index.ts';
import { storeReviewSample } from '../catalog/legal-rules/index.ts';
import { before } from '../platform/clock.ts';
import type { Caller, Context } from '../platform/context.ts';
import type { Database } from '../platform/db/database.ts';
import { tidyEmbeddedDatabase } from '../platform/db/upkeep.ts';
import { type DemoAccount, readAccounts, writeAccounts } from './access.ts';
import { addTraces } from './address-traces.ts';
import { addAgreedPrices } from './agreed-prices.ts';
import { addBilling } from './billing.ts';
import { createCast } from './cast.ts';
import { addCredentialing } from './credentialing.ts';
import { addConnections } from './connections.ts';
import { addCustomerAdmin } from './customer-admin.ts';
import { Dice } from './dice.ts';
import { addDirectory } from './directory.ts';
import { addFairProcess } from './fair-process.ts';
import { addFileRequests } from './file-requests.ts';
import { addFiling } from './filing.ts';
import { addGateCases } from './gate-cases.ts';
import { addHiringConnections } from './hiring-connections.ts';
import { addHiringPolicies } from './hiring-policies.ts';
import { addWebhook } from './hiring-system.ts';
import { addHistoricalData } from './historical.ts';
import { addHistory } from './history.ts';
import { planHistory } from './history-plan.ts';
import { addImportedBatch } from './imported-batch.ts';
import { addInbox } from './inbox.ts';
import { addInvitations } from './invitations.ts';
import { addKindsOfCheck } from './kinds-of-check.ts';
import { addListChecks } from './list-checks.ts';
import { addOpenCases } from './open-cases.ts';
import { addOrderNotes } from './order-notes.ts';
import { addOrdering } from './ordering.ts';
import { addOutsideResearchers } from './outside-researchers.ts';
import { addPaperwork } from './paperwork.ts';
import { addPositionsAndSites } from './positions-and-sites.ts';
import { addOldProfiles } from './retention.ts';
import { addRoster } from './roster.ts';
import { addSandboxVendor } from './sandbox-vendor.ts';
import { addStandingLinks } from './standing-links.ts';
import { addSupplierBills, addSupplyHistory, addSupplyRoutes } from './supply.ts';
import { addUsers } from './users.ts';

type Progress = (fraction: number, label: string) => void;

const BATCH = 50;

const BRAND = {
  name: 'Meridian Screening',
  supportEmail: 'support@meridian.example',
  supportPhone: '(202) 555-0100',
  supportHours: 'Monday to Friday, 8 AM to 8 PM Eastern',
};

async function addSampleData(ctx: Context, progress: Progress): Promise<void> {
  const dice = new Dice(20_240_229);
  const founding = { ...ctx, now: before(ctx.now, { days: 380 }) };
  progress(0, 'Making sample data: companies and users');
  await completeSetup(founding, BRAND);
  await addSandboxVendor(founding);
  await addSupplyRoutes(founding);
  // So that the sandbox's test values always give the same result.
  await storeReviewSample(ctx.db, 0);
  const cast = await createCast(founding);

  const plans = await planHistory(ctx, dice, cast);
  for (let start = 0; start < plans.length; start += BATCH) {
    progress(0.05 + (0.55 * start) / plans.length, 'Making sample data: a year of screenings');
    await addHistory(ctx, plans.slice(start, start + BATCH));
  }
  await addSupplyHistory(ctx, cast);
  for (const [index, client] of cast.clients.entries()) {
    progress(0.6 + (0.35 * index) / cast.clients.length, "Making sample data: this week's work");
    await addOpenCases(ctx, dice, cast, client);
  }
  await addPaperwork(ctx, cast);
  await addGateCases(ctx, dice, cast);
  await addImportedBatch(ctx, dice, cast);
  await addFiling(ctx, cast);
  await addCustomerAdmin(ctx, cast);
  await addHistoricalData(ctx, cast);
  await addOrderNotes(ctx, cast);
  await addOrdering(ctx, dice, cast);
  await addAgreedPrices(ctx, cast);
  await addFairProcess(ctx, cast);
  await addInvitations(ctx, dice, cast);
  await addFileRequests(ctx);
  await addListChecks(ctx, dice, cast);
  await addKindsOfCheck(ctx, dice, cast);
  await addHiringPolicies(ctx, dice, cast);
  await addRoster(ctx, dice, cast);
  await addTraces(ctx, dice, cast);
  const researchers = await addOutsideResearchers(ctx, dice, cast);
  await addInbox(ctx);
  await addWebhook(ctx, cast);
  await addUsers(ctx, cast);
  await addPositionsAndSites(ctx, cast);
  await addCredentialing(ctx, cast);
  await addStandingLinks(ctx, cast);
  await addOldProfiles(ctx, cast);
  await addBilling(ctx, cast);
  await addSupplierBills(ctx, cast);
  await addDirectory(ctx, cast);
  const checkrKey = await addConnections(ctx, cast);
  await addHiringConnections(ctx, cast);
  const isAdmin = ({ login }: DemoAccount): boolean => login === cast.admin.login;
  writeAccounts(
    ctx.settings,
    [...cast.accounts, ...researchers].map((one) => (isAdmin(one) ? { ...one, checkrKey } : one)),
  );
}

/** Makes the sample data once, in one transaction: an interrupted first start just begins again. */
export async function ensureSampleData(
  system: Caller<null>,
  database: Database,
  progress: Progress,
): Promise<DemoAccount[]> {
  const isNew = await system.transaction(async (ctx) => {
    await ctx.db.selectFrom('firm').select('id').forUpdate().execute();
    if ((await requireFirm(ctx.db)).setUpAt) return false;
    await addSampleData(ctx, progress);
    return true;
  });
  if (isNew) {
    if (database.isEmbedded) await tidyEmbeddedDatabase(database);
    progress(1, 'Sample data is in');
  }
  return readAccounts(system.settings);
}
