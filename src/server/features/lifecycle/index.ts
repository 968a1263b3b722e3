import type { Feature } from '../../platform/feature.ts';
import { routes } from './routes.ts';

export { transmit } from './transmit.ts';

export const lifecycle: Feature = { routes };
