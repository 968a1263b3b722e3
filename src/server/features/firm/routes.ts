import { listBrands } from '../../../contract/firm-settings.ts';
import { getInstallation } from '../../../contract/installation.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { VERSION } from '../../platform/paths.ts';
import { requireBrand, requireFirm } from './queries.ts';

export const routes: Route[] = [
  handle(getInstallation, async (ctx) => {
    const firm = await requireFirm(ctx.db);
    return {
      brand: await requireBrand(ctx.db, { host: ctx.client.host }),
      dateStyle: firm,
      version: VERSION,
      isDemo: firm.isDemo,
      isSetUp: firm.setUpAt !== null,
    };
  }),

  handle(listBrands, async ({ db }) => ({
    items: await db.selectFrom('brands').selectAll().orderBy('id').execute(),
  })),
];
