import type { Feature } from '../../platform/feature.ts';
import { mailCompletion } from './mail-completion.ts';

export const notifications: Feature = { workers: [mailCompletion] };
