import * as z from 'zod';
import { Day, Email, line, orKept, orNull, SsnOrItin, UsState } from '../../platform/fields.ts';
import { Phone } from '../../platform/phone.ts';
import { MAX_ITEMS } from '../../screening/report/report-items.ts';
import { WebhookUrl } from '../webhooks/webhooks.ts';

// What Checkr's callers send. A form has only text where JSON has numbers and booleans, so each
// field takes both. A field that is not listed is refused, since ignoring it would pass for support.

const isEmpty = (value: unknown): boolean =>
  value === null ||
  value === undefined ||
  value === '' ||
  (typeof value === 'object' && Object.keys(value).length === 0);

const UNSUPPORTED = 'This portal does not support it';

/** A path is logged. Checkr's names are all in lower case, so any other may be a stray piece of a person's. */
const unsupported = (name: string): { path: string[]; message: string } =>
  /^[a-z_]+$/.test(name)
    ? { path: [name], message: UNSUPPORTED }
    : { path: [], message: `${name}: ${UNSUPPORTED}` };

/** `ignored` are the members that only answers have, which clients send back when they save an object. */
function fields<Shape extends z.ZodRawShape>(
  shape: Shape,
  ignored: readonly string[] = [],
): z.ZodType<z.output<z.ZodObject<Shape>>> {
  return z.preprocess((given, context) => {
    if (typeof given !== 'object' || given === null) return given;
    for (const [name, value] of Object.entries(given)) {
      if (!Object.hasOwn(shape, name) && !ignored.includes(name) && !isEmpty(value))
        context.addIssue({ code: 'custom', ...unsupported(name.slice(0, 40)) });
    }
    return given;
  }, z.object(shape));
}

const asText = <S extends z.ZodType>(schema: S): z.ZodType<z.output<S>> =>
  z.preprocess((value) => (typeof value === 'number' ? String(value) : value), schema);

const Flag = z.union([z.boolean(), z.stringbool()], 'Must be true or false');
const Count = z.coerce.number('Must be a number').int().min(1);
const ObjectId = line(100);
const Moment = z.union(
  [z.iso.datetime({ offset: true, local: true }), Day],
  'Must be a date or a time in ISO 8601',
);
const ZipCode = asText(
  z
    .string()
    .trim()
    .regex(/^\d{5}(-?\d{4})?$/, 'Enter a valid zip'),
);

const WorkLocation = fields({
  country: orNull(
    z.string().toUpperCase().pipe(z.literal('US', 'This portal screens only for work in the US')),
  ),
  state: UsState,
  city: orNull(line(100)),
});
export type WorkLocation = z.output<typeof WorkLocation>;

const ONE_PLACE = "Give one, since the job's place decides which laws apply";

/** A form with two places repeats `work_locations[][state]`, which reads as one place with a list of states. */
const Repeated = z.tuple([z.object({ state: z.array(z.unknown()) })]);

const WorkLocations = z.preprocess(
  (given, context) => {
    if (Repeated.safeParse(given).success) context.addIssue({ code: 'custom', message: ONE_PLACE });
    return given;
  },
  z.array(WorkLocation).max(1, ONE_PLACE),
);

const PostalAddress = fields({
  name: orNull(line(200)),
  street: line(100),
  street2: orNull(line(100)),
  city: line(100),
  state: UsState,
  zipcode: ZipCode,
});

const MetadataValue = z.union(
  [z.string().max(500), z.number(), z.boolean()],
  'Must be text of up to 500 characters',
);

const CANDIDATE = {
  first_name: orKept(line(100)),
  middle_name: orKept(line(100)),
  no_middle_name: orKept(Flag),
  last_name: orKept(line(100)),
  email: Email,
  phone: orKept(asText(Phone)),
  zipcode: orKept(ZipCode),
  dob: orKept(Day),
  /** A client that saves a whole candidate sends the masked number back. */
  ssn: z
    .preprocess(
      (value) => (typeof value === 'string' && value.startsWith('XXX-XX-') ? undefined : value),
      orKept(asText(SsnOrItin)),
    )
    .optional(),
  driver_license_number: orKept(asText(line(50))),
  driver_license_state: orKept(UsState),
  copy_requested: orKept(Flag),
  custom_id: orKept(asText(line(200))),
  postal_address: z
    .preprocess(
      (value) => (value !== undefined && isEmpty(value) ? null : value),
      PostalAddress.nullish(),
    )
    .optional(),
  work_locations: orKept(WorkLocations),
  metadata: orKept(z.record(z.string().max(40), MetadataValue.nullable())),
};

const ANSWERED = ['id', 'object', 'uri', 'created_at'];
const OF_CANDIDATE = [...ANSWERED, 'report_ids', 'reports', 'documents', 'adjudication'];

export const NewCandidate = fields(CANDIDATE, OF_CANDIDATE);
export type CandidateDetails = z.output<typeof NewCandidate>;

export const CandidateChange = fields({ ...CANDIDATE, email: Email.optional() }, OF_CANDIDATE);
export type CandidateChange = z.output<typeof CandidateChange>;

export const NewCase = fields({
  candidate_id: ObjectId,
  package: line(100),
  work_locations: orNull(WorkLocations),
});
export type NewCase = z.output<typeof NewCase>;

export const ReportChange = fields(
  { package: orNull(line(100)), adjudication: orNull(z.literal('engaged', 'Must be engaged')) },
  [...ANSWERED, 'adverse_items', 'geos', 'verifications'],
);

export const NewAdverseAction = fields(
  {
    adverse_item_ids: z.array(ObjectId).min(1).max(MAX_ITEMS),
    post_notice_scheduled_at: orNull(Moment),
  },
  ['report_id'],
);

export const NewCheckrWebhook = fields({
  webhook_url: WebhookUrl,
  include_object: orNull(Flag),
  live: orNull(Flag),
});

const PAGE = {
  page: Count.max(1_000_000).default(1),
  per_page: Count.overwrite((size) => Math.min(size, 100)).default(25),
};

/** For a call that takes no query. Checkr's own client repeats the id of a nested call's report there. */
export const NoQuery = fields({}, ['report_id']);

export const ListQuery = fields(PAGE, ['report_id']);
export type ListQuery = z.output<typeof ListQuery>;

export const CandidateQuery = fields({
  ...PAGE,
  email: orNull(line(254)),
  full_name: orNull(line(300)),
  custom_id: orNull(line(200)),
  created_after: orNull(Moment),
  created_before: orNull(Moment),
});

export const InvitationQuery = fields({
  ...PAGE,
  candidate_id: orNull(ObjectId),
  status: orNull(z.enum(['pending', 'completed', 'expired'])),
});

export const IncludeQuery = fields(
  {
    include: z
      .union([z.string().max(1000), z.array(z.string().max(100)).max(50)])
      .default('')
      .transform((given) =>
        [given]
          .flat()
          .flatMap((one) => one.split(','))
          .map((one) => one.trim())
          .filter(Boolean),
      ),
  },
  ['include_deleted'],
);
