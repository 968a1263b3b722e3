import type { Feature } from '../../platform/feature.ts';
import { mailCompletion } from './mail-completion.ts';
import { mailFee } from './mail-fee.ts';
import { routes } from './routes.ts';

export const notifications: Feature = { routes, workers: [mailCompletion, mailFee] };
