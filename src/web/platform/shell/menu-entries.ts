import {
  type Icon,
  IconChecklist,
  IconFileInvoice,
  IconInbox,
  IconInfoCircle,
  IconLayoutDashboard,
  IconListCheck,
  IconRepeat,
  IconReportAnalytics,
  IconSettings,
  IconUsers,
} from '@tabler/icons-react';
import type { LinkOptions } from '@tanstack/react-router';
import type { CurrentUser } from '../../../contract/accounts/auth/sign-in.ts';
import { type Access, isPermitted } from '../../../contract/platform/endpoint.ts';
import { ADMINISTRATORS } from '../../../contract/platform/permissions.ts';
import { MAY_DECIDE } from '../../../contract/profiles/decisions/decisions.ts';
import { common } from '../../lib/common-text.ts';
import { t } from './text.ts';

interface Destination {
  readonly label: string;
  readonly to: NonNullable<LinkOptions['to']>;
  readonly access: Access;
}

export interface MenuEntry {
  readonly label: string;
  readonly icon: Icon;
  /** An entry with one destination is a link. One with several opens them as a list. */
  readonly destinations: readonly Destination[];
}

const entries = (): MenuEntry[] => [
  {
    label: t('dashboard'),
    icon: IconLayoutDashboard,
    destinations: [{ label: t('dashboard'), to: '/dashboard', access: 'signedIn' }],
  },
  {
    label: t('inbox'),
    icon: IconInbox,
    destinations: [{ label: t('inbox'), to: '/inbox', access: 'signedIn' }],
  },
  {
    label: common('profiles'),
    icon: IconUsers,
    destinations: [{ label: common('profiles'), to: '/profiles', access: 'Profiles.View' }],
  },
  {
    label: t('decisions'),
    icon: IconChecklist,
    destinations: [{ label: t('decisions'), to: '/decisions', access: MAY_DECIDE }],
  },
  {
    label: t('roster'),
    icon: IconRepeat,
    destinations: [{ label: t('roster'), to: '/roster', access: 'Orders.View' }],
  },
  {
    label: t('reports'),
    icon: IconReportAnalytics,
    destinations: [{ label: t('reports'), to: '/reports', access: 'Reports.View' }],
  },
  {
    label: t('invoices'),
    icon: IconFileInvoice,
    destinations: [{ label: t('invoices'), to: '/invoices', access: 'Invoices.View' }],
  },
  {
    label: t('admin'),
    icon: IconSettings,
    destinations: [
      { label: t('users'), to: '/admin/users', access: ADMINISTRATORS },
      { label: t('customers'), to: '/admin/customers', access: ADMINISTRATORS },
      { label: t('positions'), to: '/admin/positions', access: ADMINISTRATORS },
      { label: t('policies'), to: '/admin/policies', access: ADMINISTRATORS },
      { label: t('historical'), to: '/admin/historical', access: ADMINISTRATORS },
      { label: t('connections'), to: '/admin/connections', access: ADMINISTRATORS },
      { label: t('webhooks'), to: '/admin/webhooks', access: ADMINISTRATORS },
      { label: t('audit'), to: '/admin/audit', access: ADMINISTRATORS },
    ],
  },
  {
    label: common('operations'),
    icon: IconListCheck,
    destinations: [
      { label: t('queue'), to: '/operations/queue', access: 'Operations.Fulfil' },
      {
        label: t('review'),
        to: '/operations/review',
        access: ['Operations.Fulfil', 'Operations.Review'],
      },
      {
        label: t('chargeCategories'),
        to: '/operations/charge-categories',
        access: 'Operations.Fulfil',
      },
      { label: t('lists'), to: '/operations/lists', access: { roles: ['BusinessOwner'] } },
      {
        label: t('medicalReview'),
        to: '/operations/medical-review',
        access: 'Operations.MedicalReview',
      },
      { label: t('disputes'), to: '/operations/disputes', access: 'Operations.Review' },
      {
        label: t('outdatedReports'),
        to: '/operations/outdated-reports',
        access: ['Operations.Fulfil', 'Operations.Review'],
      },
      {
        label: t('rightsRequests'),
        to: '/operations/rights-requests',
        access: 'Operations.Review',
      },
      { label: t('fileRequests'), to: '/operations/file-requests', access: 'Operations.Review' },
      { label: t('guardians'), to: '/operations/guardians', access: 'Operations.Review' },
      { label: t('letters'), to: '/operations/letters', access: { roles: ['BusinessOwner'] } },
      { label: t('rules'), to: '/operations/rules', access: { roles: ['BusinessOwner'] } },
      { label: t('billing'), to: '/operations/billing', access: 'Operations.Billing' },
      { label: t('margins'), to: '/operations/margins', access: 'Operations.Billing' },
      { label: t('catalog'), to: '/operations/catalogue', access: 'Operations.Configure' },
      { label: t('vendors'), to: '/operations/vendors', access: 'Operations.Configure' },
      {
        label: t('importHistory'),
        to: '/operations/import-history',
        access: 'Operations.Configure',
      },
      { label: t('news'), to: '/operations/news', access: 'Operations.Configure' },
      { label: t('retention'), to: '/operations/retention', access: 'Operations.Configure' },
      { label: t('jobs'), to: '/operations/jobs', access: 'Operations.Configure' },
      { label: t('settings'), to: '/operations/settings', access: 'Operations.Configure' },
    ],
  },
  {
    label: t('info'),
    icon: IconInfoCircle,
    destinations: [
      { label: t('about'), to: '/info/about', access: 'signedIn' },
      { label: t('feedback'), to: '/info/feedback', access: 'signedIn' },
      { label: t('help'), to: '/info/help', access: 'signedIn' },
    ],
  },
];

/** The menu as far as this user may use it, without the addresses that have nothing to show. */
export function menuFor(me: CurrentUser, absent: readonly unknown[]): MenuEntry[] {
  return entries()
    .map((entry) => ({
      ...entry,
      destinations: entry.destinations.filter(
        ({ access, to }) => isPermitted(access, me) && !absent.includes(to),
      ),
    }))
    .filter(({ destinations }) => destinations.length > 0);
}
