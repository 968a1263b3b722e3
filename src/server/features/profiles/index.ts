import type { Feature } from '../../platform/feature.ts';
import { foldProfileCounts } from './counts.ts';
import { routes } from './routes.ts';

export { actionsFor, requireAction } from './actions.ts';
export { identifierColumns, masksOf, requireRevealPermission, reveal } from './identifiers.ts';
export { insertProfiles } from './insert-profiles.ts';
export { matchesKeyword } from './keyword.ts';
export { presentProfile } from './present.ts';
export {
  type ProfileChange,
  type ProfileRow,
  requireProfile,
  requireProfileToChange,
  updateProfile,
} from './queries.ts';
export { currentSubject, Subject, subjectFrom } from './subject.ts';
export { presentSummary, selectSummaries } from './summary.ts';

export const profiles: Feature = { routes, workers: [foldProfileCounts] };
