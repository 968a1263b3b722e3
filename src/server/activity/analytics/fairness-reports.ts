import { sql } from 'kysely';
import { WHOLE_REPORT } from '../../../contract/platform/permissions.ts';
import { cells, type Definition, inWords, withProfile } from './definition.ts';

const noticeSent = (topic: string): string =>
  `(select max(sent_at) from letters where profile_id = profiles.id and adverse_action_id = adverse_actions.id and topic = '${topic}')`;

export const FAIRNESS_REPORTS: Definition[] = [
  {
    id: 6,
    name: 'Invitations',
    description: 'The applicant requests sent in the period, and how far each applicant has come.',
    needs: ['Profiles.View'],
    hasPeriod: true,
    columns: [
      ['Name'],
      ['Profile'],
      ['Customer'],
      ['Sent', 'date'],
      ['Lapses', 'date'],
      ['Invitation'],
      ['Status'],
    ],
    query: ({ theirs, during }) => sql`
      select ${cells('profiles.name', 'profile_number', 'short_name', 'sent_at', 'expires_at', 'smn_status', inWords('status'))}
      from ${withProfile('invitations')}
      where ${theirs('invitations.customer_id')} and ${during('sent_at')}
      order by sent_at, profiles.id`,
  },
  {
    id: 7,
    name: 'Adverse actions',
    description:
      'The adverse actions started in the period, with the day on which each notice went.',
    needs: WHOLE_REPORT,
    hasPeriod: true,
    columns: [
      ['Name'],
      ['Profile'],
      ['Customer'],
      ['Started by'],
      ['Started', 'date'],
      ['Pre-adverse', 'date'],
      ['Final notice', 'date'],
      ['Status'],
    ],
    query: ({ theirs, during }) => sql`
      select ${cells('profiles.name', 'profile_number', 'short_name', "users.first_name || ' ' || users.last_name", 'adverse_actions.created_at', noticeSent('PreAdverse'), noticeSent('Adverse'), 'adverse_actions.status')}
      from ${withProfile('adverse_actions')} join users on users.id = created_by
      where ${theirs('adverse_actions.customer_id')} and ${during('adverse_actions.created_at')}
      order by adverse_actions.id`,
  },
  {
    id: 8,
    name: 'Disputes',
    description: 'The disputes received in the period, and their outcomes.',
    needs: WHOLE_REPORT,
    hasPeriod: true,
    columns: [
      ['Name'],
      ['Profile'],
      ['Customer'],
      ['Opened by'],
      ['Received', 'date'],
      ['Due', 'date'],
      ['Closed', 'date'],
      ['Outcome'],
    ],
    query: ({ theirs, from, to }) => sql`
      select ${cells('profiles.name', 'profile_number', 'short_name', 'opened_by', 'received_on', 'due_on', 'closed_at', "coalesce(outcome, 'Open')")}
      from ${withProfile('disputes')}
      where ${theirs('disputes.customer_id')} and received_on between ${from} and ${to}
      order by received_on, disputes.id`,
  },
  {
    id: 9,
    name: 'Decision consistency',
    description:
      'Profiles completed in the period with findings in the same services, for the same position, that were decided differently. Read each pair: the records may differ in ways that matter.',
    needs: [...WHOLE_REPORT, 'Profiles.ViewProfileSummaryReviewStatus'],
    hasPeriod: true,
    columns: [
      ['Findings in'],
      ['Customer'],
      ['Position'],
      ['Decision'],
      ['Name'],
      ['Profile'],
      ['Completed', 'date'],
    ],
    query: ({ theirs, during }) => sql`
      with decided as (
        select profiles.id, profiles.name, profile_number, profiles.customer_id, job_position, completed_at,
          case when adverse then 'Adverse action' else label.name end as decision,
          (select string_agg(distinct services.name, ', ' order by services.name) from order_results
            join orders on orders.id = order_id
            join ordered_services on ordered_services.id = ordered_service_id
            join services on services.id = service_id
            where order_results.profile_id = profiles.id and outcome = 'Finding') as findings
        from profiles left join custom_profile_statuses as label on label.id = eligibility_id
        where flagged and (adverse or eligibility_id is not null)
          and ${theirs('profiles.customer_id')} and ${during('completed_key')}),
      compared as (
        select *, min(decision) over alike <> max(decision) over alike as differs from decided
        window alike as (partition by customer_id, lower(job_position), findings))
      select ${cells('findings', 'short_name', 'job_position', 'decision', 'compared.name', 'profile_number', 'completed_at')}
      from compared join customers on customers.id = customer_id where differs
      order by name_key, findings, lower(job_position), decision, compared.id`,
  },
  {
    id: 10,
    name: 'User access',
    description: 'Who can reach each customer today, and what they may do.',
    needs: [],
    isForAdministrators: true,
    hasPeriod: false,
    columns: [
      ['Email'],
      ['Name'],
      ['Customer'],
      ['Type'],
      ['Status'],
      ['Sees SSNs'],
      ['Adverse action'],
      ['Last sign-in', 'date'],
    ],
    query: ({ theirs }) => {
      const may = (permission: string): string =>
        `case when '${permission}' = any(permissions) then 'Yes' else 'No' end`;
      return sql`
        select ${cells('users.email', "first_name || ' ' || last_name", 'short_name', inWords('role'), inWords('status'), may('PII.ViewSSIN'), may('Profiles.SchedulePreAdverseAndAdverseAction'), 'last_signed_in_at')}
        from (select user_id, customer_id from user_customers
          union all select id, service_customer_id from users) as members
        join users on users.id = user_id join customers on customers.id = customer_id
        where ${theirs('customer_id')} order by name_key, last_name_key, users.id`;
    },
  },
];
