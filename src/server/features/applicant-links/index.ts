export { redeemCode, sendCodeFor } from './codes.ts';
export { issueApplicantLink, revokeGuardianLinks } from './links.ts';
export { admit, admitWithCode, requireCode, type Visitor } from './visitors.ts';
