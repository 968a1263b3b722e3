import { CATEGORIES, TopCategory } from '../../../contract/catalog/charges/categories.ts';
import { LICENSE_STATUSES } from '../../../contract/orders/checks/driving.ts';
import type { Order, OrderResult } from '../../../contract/orders/orders/orders.ts';
import {
  type Charge,
  DISPOSITION_NAMES,
  DrivingEvent,
  type ReportedRecord,
} from '../../../contract/orders/orders/records.ts';
import type { ProfileRow } from '../../profiles/profiles/index.ts';
import type { ScreeningType } from './screenings.ts';

// Released results in Checkr's words. Nothing here reads the database, so it can add nothing to them.

interface Found {
  readonly profile: Pick<ProfileRow, 'name' | 'ssnLastFour'>;
  readonly orders: readonly Order[];
  readonly results: readonly OrderResult[];
}

const CHECKR_CATEGORIES: Record<TopCategory, string> = {
  Violence: 'violence',
  Sexual: 'sexual',
  Property: 'theft_and_property',
  Fraud: 'fraud_and_deception',
  Drugs: 'drugs_and_alcohol',
  ImpairedDriving: 'drugs_and_alcohol',
  Traffic: 'vehicles_and_traffic',
  Weapons: 'security',
  PublicOrder: 'statutory',
  Unclassified: 'unclassified',
};

/** A program may decide by the category, so a mere suggestion is not passed on. */
function categoryOf({ category, isCategoryConfirmed }: Charge): string {
  if (!category || !isCategoryConfirmed) return 'unclassified';
  return category === 'Murder' || category === 'Manslaughter'
    ? 'homicide'
    : CHECKR_CATEGORIES[CATEGORIES[category].top];
}

const chargeOf = (charge: Charge): object => ({
  charge: charge.description,
  category: categoryOf(charge),
  classification: charge.level === 'None' ? null : charge.level,
  disposition: DISPOSITION_NAMES[charge.disposition],
  offense_date: null,
  disposition_date: charge.disposedOn,
  conviction_date: charge.disposition === 'Convicted' ? charge.disposedOn : null,
  sentence: charge.sentence,
  release_date: charge.releasedOn,
});

const valueIn = (order: Order | undefined, name: string): string | null =>
  order?.fields.find((field) => field.name === name)?.value ?? null;

function placeOf(order: Order | undefined): { state: string | null; county: string | null } {
  const typed = (type: string): string | null =>
    order?.fields.find((field) => field.type === type)?.value ?? null;
  return { state: typed('State'), county: typed('County') };
}

function courtRecords({ orders, results }: Found): object[] {
  return results.flatMap(({ id, records }) =>
    records.map((record) => {
      const searched = placeOf(orders.find((order) => order.id === id));
      const state = record.courtState ?? searched.state;
      return {
        case_number: record.listing?.entryId ?? record.caseNumber,
        file_date: record.filedOn,
        court_jurisdiction: record.listing?.listName ?? record.court,
        court_of_record: record.court,
        full_name: record.nameOnRecord,
        dob: null,
        county: state === searched.state ? searched.county : null,
        state,
        charges: record.charges.map(chargeOf),
      };
    }),
  );
}

function traceOf({ profile, results }: Found): object {
  const traces = results.flatMap(({ details }) =>
    details?.kind === 'AddressTrace' ? details : [],
  );
  const dayOf = (month: string | null): string | null => month && `${month}-01`;
  return {
    ssn: profile.ssnLastFour ? `XXX-XX-${profile.ssnLastFour}` : null,
    // Checkr's addresses have no way to say that one may be someone else's.
    addresses: traces
      .flatMap(({ addresses }) => addresses.filter(({ isUncertain }) => !isUncertain))
      .map(({ street, city, county, state, zipCode, firstSeen, lastSeen }) => ({
        street,
        unit: null,
        city,
        county,
        state,
        zipcode: zipCode,
        from_date: dayOf(firstSeen),
        to_date: dayOf(lastSeen),
      })),
    aliases: traces
      .flatMap(({ names }) => names.flatMap(({ otherName }) => otherName ?? []))
      .map(({ firstName, middleName, lastName }) => ({
        first_name: firstName,
        middle_name: middleName,
        last_name: lastName,
      })),
  };
}

const describeCharges = ({ charges }: ReportedRecord): string =>
  charges.map(({ description }) => description).join('; ');

function drivingOf({ profile, orders, results }: Found): object {
  const first = results.find(({ id }) => id === orders[0]?.id)?.details;
  const license = first?.kind === 'Driving' ? first : undefined;
  const events = (event: DrivingEvent): ReportedRecord[] =>
    results
      .flatMap(({ records }) => records)
      .filter(({ driving }) => (driving?.event ?? 'Violation') === event);
  return {
    full_name: profile.name,
    license_number: valueIn(orders[0], 'licenseNumber'),
    license_state: placeOf(orders[0]).state,
    license_status: license ? LICENSE_STATUSES[license.status].toUpperCase() : null,
    license_class: license?.licenseClass ?? null,
    expiration_date: license?.expiresOn ?? null,
    restrictions: license?.restrictions ? [license.restrictions] : [],
    not_found: license?.status === 'NotFound',
    violations: events('Violation').map((record) => ({
      issued_date: record.filedOn,
      conviction_date:
        record.charges.find(({ disposition }) => disposition === 'Convicted')?.disposedOn ?? null,
      description: describeCharges(record),
      disposition: record.charges
        .map(({ disposition }) => DISPOSITION_NAMES[disposition])
        .join('; '),
      points: record.driving?.points ?? null,
      state: record.courtState,
      court_name: record.court,
      docket: record.caseNumber || null,
    })),
    accidents: events('Accident').map((record) => ({
      accident_date: record.filedOn,
      description: describeCharges(record),
      points: record.driving?.points ?? null,
      state: record.courtState,
    })),
    suspensions: events('Suspension').map((record) => ({
      description: describeCharges(record),
      start_date: record.filedOn,
      end_date: record.driving?.endedOn ?? null,
      state: record.courtState,
    })),
  };
}

function verifications(
  { orders, results }: Found,
  subjectOf: (order: Order | undefined) => object,
): object {
  return {
    records: results.map(({ id, outcome, items }) => ({
      status: outcome === 'Clear' ? 'clear' : 'consider',
      result: { verified: outcome === 'Clear', comparisons: items },
      ...subjectOf(orders.find((order) => order.id === id)),
    })),
  };
}

/** The members that a screening of this type has beyond those of every screening. */
export function findingsOf(type: ScreeningType, found: Found): object {
  switch (type) {
    case 'ssn_trace':
      return traceOf(found);
    case 'motor_vehicle_report':
      return drivingOf(found);
    case 'employment_verification':
      return verifications(found, (order) => ({
        employer: { name: valueIn(order, 'employer'), position: valueIn(order, 'title') },
      }));
    case 'education_verification':
      return verifications(found, (order) => ({
        school: { name: valueIn(order, 'school'), degree: valueIn(order, 'degree') },
      }));
    case 'sex_offender_search':
      return {
        records: found.results
          .flatMap(({ records }) => records)
          .map((record) => ({
            registry: record.court,
            full_name: record.nameOnRecord,
            registration_start: record.filedOn,
            state: record.courtState,
            charges: record.charges.map(chargeOf),
          })),
      };
    case 'county_criminal_search':
    case 'state_criminal_search':
      return { ...placeOf(found.orders[0]), records: courtRecords(found) };
    case 'national_criminal_search':
    case 'federal_criminal_search':
    case 'federal_civil_search':
    case 'global_watchlist_search':
      return { records: courtRecords(found) };
  }
}
