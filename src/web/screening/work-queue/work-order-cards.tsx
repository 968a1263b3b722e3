import type { ReactNode } from 'react';
import { formatDate, formatDateTime } from '../../../contract/platform/dates.ts';
import {
  getWorkOrderIdentifiers,
  type WorkOrder,
} from '../../../contract/screening/work-queue/work-queue.ts';
import { call } from '../../lib/api.ts';
import { common } from '../../lib/common-text.ts';
import { useInstallation } from '../../lib/session.ts';
import { readableFields } from '../../orders/orders/order-fields.ts';
import { useIdentifierFacts } from '../../profiles/profiles/identifier-facts.tsx';
import { Card, Facts } from '../../ui/card.tsx';
import { ProfileLink } from '../../ui/profile-link.tsx';
import { t } from './text.ts';

export function SubjectCard({ order }: { order: WorkOrder }): ReactNode {
  const { id, subject } = order;
  const identifiers = useIdentifierFacts(
    subject.isBusiness ? {} : subject,
    useInstallation().dateStyle,
    (field) => call(getWorkOrderIdentifiers, { params: { id }, query: { fields: [field] } }),
  );
  return (
    <Card title={t('subject')} description={t('subject.help')}>
      <Facts
        facts={[
          [t('name'), order.subjectName],
          [common('otherNames'), subject.otherNames.join('\n') || undefined],
          ...identifiers,
          [common('address'), subject.addresses.join('\n\n') || null],
          [common('position'), subject.jobPosition ?? undefined],
          [common('jobLocation'), subject.jobLocation],
          [t('places'), order.resultKind === 'Records' ? order.places.join('\n') : undefined],
        ]}
      />
    </Card>
  );
}

export function OrderCard({ order }: { order: WorkOrder }): ReactNode {
  const { dateStyle } = useInstallation();
  const profile = <ProfileLink profileId={order.profileId}>{order.profileNumber}</ProfileLink>;
  return (
    <Card title={t('order')}>
      <Facts
        facts={[
          ...readableFields(order.fields, dateStyle),
          [t('received'), formatDateTime(order.transmittedAt, dateStyle)],
          [t('due'), formatDate(order.expectedOn, dateStyle)],
          [t('researcher'), order.assigneeName ?? undefined],
          [t('profile'), profile],
        ]}
      />
    </Card>
  );
}
