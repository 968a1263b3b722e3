import { suggestCategory } from '../../../contract/catalog/charges/suggestions.ts';
import type { Feature } from '../../platform/feature.ts';
import { handle } from '../../platform/http/route.ts';
import { suggesterFor } from './remembered.ts';

export const chargeCategories: Feature = {
  routes: [
    handle(suggestCategory, async (ctx, { body: { description } }) =>
      (await suggesterFor(ctx, [description]))(description),
    ),
  ],
};
export { classifyCharge, wordsOfCharge } from './classify.ts';
export { rememberCategory, rememberedCategories, suggesterFor } from './remembered.ts';
