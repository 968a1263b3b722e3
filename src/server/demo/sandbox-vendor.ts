import type { FoundRecord } from '../../contract/records.ts';
import type { Vendor, VendorOrder, VendorResult } from '../adapters/vendors/vendor.ts';
import type { Clock } from '../platform/clock.ts';
import { sampleRecord } from './sample-results.ts';

export const SANDBOX = 'sandbox';

/** The services that the sandbox fulfils in the demo. The rest go to the Operations queue. */
export const SANDBOX_SERVICES = ['SSN-TRACE', 'NATIONAL', 'SEX-OFFENDER'];

function recordFor(order: VendorOrder, ending: string, now: string): FoundRecord | undefined {
  const recent = sampleRecord(order, now, 2);
  const records: Partial<Record<string, FoundRecord>> = {
    2002: recent,
    5005: { ...recent, birthDateOnRecord: '1931-01-31' },
    6006: { ...recent, matchedOn: [] },
    8008: sampleRecord(order, now, 8),
  };
  return records[ending];
}

/** Answers by the SSN's last four digits; docs/demo.md lists them. Any other subject is clear. */
export const sandboxVendor = (clock: Clock): Vendor => ({
  async search(order): Promise<VendorResult | null> {
    const ending = order.ssn?.slice(-4) ?? '';
    if (ending === '4004') return null;
    const outcome = ending === '3003' ? 'UnableToVerify' : 'Clear';
    if (order.resultKind === 'Records') {
      const record = recordFor(order, ending, clock.now());
      return record ? { outcome: 'Finding', records: [record] } : { outcome };
    }
    if (ending === '2002')
      return { outcome: 'Finding', summary: 'Sample result: another name has used this number.' };
    return {
      outcome,
      summary:
        outcome === 'Clear'
          ? 'Sample result: nothing to report.'
          : 'Sample result: the source holds no data.',
    };
  },
});
