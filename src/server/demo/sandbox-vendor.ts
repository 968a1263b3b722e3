import type { Vendor, VendorResult } from '../adapters/vendors/vendor.ts';

export const SANDBOX = 'sandbox';

/** The services that the sandbox fulfils in the demo. The rest go to the Operations queue. */
export const SANDBOX_SERVICES = ['SSN-TRACE', 'NATIONAL', 'SEX-OFFENDER'];

export const SAMPLE_CLEAR: VendorResult = {
  outcome: 'Clear',
  summary: 'Sample result: nothing to report.',
};

/** By the SSN's last four digits; docs/demo.md lists them. Any other subject is clear. */
const TEST_VALUES = new Map<string | undefined, VendorResult | null>([
  [
    '2002',
    { outcome: 'Finding', summary: 'Sample result: an invented record matches this subject.' },
  ],
  ['3003', { outcome: 'UnableToVerify', summary: 'Sample result: the source holds no data.' }],
  ['4004', null],
]);

export const sandboxVendor: Vendor = {
  async search({ ssn }) {
    const answer = TEST_VALUES.get(ssn?.slice(-4));
    return answer === undefined ? SAMPLE_CLEAR : answer;
  },
};
