import type { Feature } from '../../platform/feature.ts';
import { contactRoute } from './contact.ts';
import { foldProfileCounts } from './counts.ts';
import { duplicatesRoute } from './duplicates.ts';
import { addressRoutes } from './edit-addresses.ts';
import { detailRoutes } from './edit-details.ts';
import { nameRoutes } from './edit-names.ts';
import { settingsRoutes } from './edit-settings.ts';
import { historyRoute } from './history.ts';
import { lockRoutes } from './lock.ts';
import { referenceRoutes } from './reference-routes.ts';
import { routes } from './routes.ts';
import { storeProfiles } from './store.ts';

export { allowedActionsOf, requireAction, requireNoHold } from './actions.ts';
export { duplicateProfile } from './duplicate.ts';
export { markDisputeMatches } from './duplicates.ts';
export { eachProfile } from './each-profile.ts';
export { saveAddresses } from './edit-addresses.ts';
export { saveIdentifiers } from './edit-details.ts';
export { saveNames } from './edit-names.ts';
export { recordEdit, requireFieldRules } from './edit.ts';
export { identifierColumns, masksOf, requireRevealPermission, reveal } from './identifiers.ts';
export { historyOf } from './history.ts';
export { replaceIdentity } from './identity.ts';
export { insertProfiles } from './insert-profiles.ts';
export { matchesKeyword } from './keyword.ts';
export { languageOf } from './language.ts';
export { presentProfile, seesAliases } from './present.ts';
export {
  addressesOf,
  aliasesOf,
  deleteProfileRow,
  postalAddressOf,
  type ProfileChange,
  type ProfileRow,
  requireProfile,
  findProfile,
  holdProfileOfOrder,
  isHeld,
  requireProfileToChange,
  updateProfile,
  updateProfiles,
} from './queries.ts';
export {
  likenessOf,
  type Lookalike,
  lookalikesOf,
  MOST_NAMESAKES,
  nameKeyOf,
  type Person,
} from './same-person.ts';
export { isSignatureOf, nameFromLine } from './signature.ts';
export { AWAITING_CONSENT, changeStatus, TRANSITIONS } from './status.ts';
export { storeIdleProfiles } from './store.ts';
export { currentSubject, Subject, subjectFrom } from './subject.ts';
export { type PackedSummaries, packedSummariesOf, presentSummaries } from './summary.ts';

export const profiles: Feature = {
  routes: [
    ...routes,
    duplicatesRoute,
    historyRoute,
    ...lockRoutes,
    ...detailRoutes,
    contactRoute,
    ...nameRoutes,
    ...addressRoutes,
    ...settingsRoutes,
    ...referenceRoutes,
  ],
  workers: [foldProfileCounts, storeProfiles],
};
export { taxNumberChange } from './edit-details.ts';
export { hasNoSsn, taxNumbersOf } from './identifiers.ts';
export {
  addReferences,
  dropReference,
  findByReference,
  hasReference,
  referenceHolderIds,
  referencesOf,
} from './references.ts';
