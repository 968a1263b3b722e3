export { issueApplicantLink } from './links.ts';
