import type { Feature } from '../../platform/feature.ts';
import { installDefaultBrand } from './queries.ts';
import { routes } from './routes.ts';

export { sendLetter } from './branded-mail.ts';
export { completeSetup, offerSetup, requireBrand, requireFirm } from './queries.ts';

export const firm: Feature = { routes, install: installDefaultBrand };
