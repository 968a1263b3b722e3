import type { Feature } from '../../platform/feature.ts';
import { consentFiler } from './consent-document.ts';
import { copySender } from './free-copy.ts';
import { tellOfDelays } from './delays.ts';
import { overtakenCloser } from './endings.ts';
import { guardianRoutes } from './guardians.ts';
import { fateWorkers } from './message-fates.ts';
import { messageWorkers } from './messages.ts';
import { routes } from './routes.ts';
import { timetable } from './timetable.ts';
import { verifierCopyRoute } from './verifier-copy.ts';

export { formOf, saveSteps } from './answers.ts';
export { blankForm, signedDocuments } from './consent-document.ts';
export { lapse, mayWithdraw, refuseConsent } from './endings.ts';
export { askGuardian } from './guardians.ts';
export { findInvitation, isAwaitingConsent, isOverdue, markOpened } from './invitations.ts';
export { invite } from './invite.ts';
export { inviteNew, requireMayCertify, sendersProblems } from './invite-new.ts';
export { usedCentsOf } from './link-cap.ts';
export { findOpenRequest } from './open-request.ts';
export { isStaffAddress } from './staff-address.ts';
export { settleMessage } from './message-fates.ts';
export { sendNewLink } from './messages.ts';
export { signAs, turnToPaper } from './signing.ts';
export { wordingFor } from './wording.ts';

export const consent: Feature = {
  routes: [...routes, ...guardianRoutes, verifierCopyRoute],
  workers: [
    ...messageWorkers,
    ...fateWorkers,
    consentFiler,
    copySender,
    timetable,
    tellOfDelays,
    overtakenCloser,
  ],
};
export { paysAtTransmit } from './complete.ts';
