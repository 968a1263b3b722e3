import { Button, Checkbox, Fieldset, SimpleGrid, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import {
  DEFAULT_PERMISSIONS,
  effectivePermissions,
  type Permission,
  PREREQUISITES,
  type Role,
} from '../../../contract/platform/permissions.ts';
import { t } from './text.ts';

/** Within a group, each permission follows those that it needs. */
const GROUPS = {
  Profiles: [
    'Profiles.View',
    'Profiles.Edit',
    'Profiles.Create',
    'Profiles.SubmitDraft',
    'Profiles.SendApplicantRequests',
    'Profiles.ArchiveCompleted',
    'Profiles.Cancel',
  ],
  Results: [
    'Orders.View',
    'Orders.ViewOtherNames',
    'Profiles.ViewProfileSummaryReviewStatus',
    'Profiles.SummaryStatus',
    'Profiles.SchedulePreAdverseAndAdverseAction',
  ],
  Records: ['Reports.View', 'Invoices.View', 'PII.ViewSSIN', 'PII.ViewDoB'],
  Operations: [
    'Operations.Fulfil',
    'Operations.Review',
    'Operations.Billing',
    'Operations.Configure',
    'Operations.MedicalReview',
  ],
} as const;

export const grantableIn = ({
  items,
}: {
  items: { id: Permission; isGrantable: boolean }[];
}): Permission[] => items.filter(({ isGrantable }) => isGrantable).map(({ id }) => id);

export const defaultsFor = (role: Role, grantable: readonly Permission[]): Permission[] =>
  effectivePermissions(
    role,
    DEFAULT_PERMISSIONS[role].filter((one) => grantable.includes(one)),
  );

interface EditorProps {
  readonly userType: Role;
  readonly grantable: readonly Permission[];
  /** Why the other permissions cannot be ticked. */
  readonly whyNot?: string;
  /** Whether the user sees only some profiles, which rules out invoices. */
  readonly isLimited?: boolean;
  readonly value: readonly Permission[];
  readonly onChange: (permissions: Permission[]) => void;
}

/** Unticking a permission also unticks those that depend on it. */
export function PermissionEditor({
  userType,
  grantable,
  whyNot = t('permissions.notYours'),
  isLimited,
  value,
  onChange,
}: EditorProps): ReactNode {
  const isRuledOut = (one: Permission): boolean => Boolean(isLimited) && one === 'Invoices.View';
  function boxFor(permission: Permission): ReactNode {
    const lacking = (PREREQUISITES[permission] ?? []).filter((needed) => !value.includes(needed));
    const needs =
      lacking.length > 0 &&
      t('permissions.needs', { names: lacking.map((one) => t(one)).join('; ') });
    const otherwise = grantable.includes(permission) ? needs : whyNot;
    const obstacle = isRuledOut(permission) ? t('permissions.limited') : otherwise;
    return (
      <Checkbox
        key={permission}
        label={t(permission)}
        description={obstacle}
        disabled={obstacle !== false}
        checked={value.includes(permission) && !isRuledOut(permission)}
        onChange={({ currentTarget }) =>
          onChange(
            effectivePermissions(
              userType,
              currentTarget.checked
                ? [...value, permission]
                : value.filter((one) => one !== permission),
            ),
          )
        }
      />
    );
  }
  const groups = (['Profiles', 'Results', 'Records', 'Operations'] as const).filter(
    (group) => group !== 'Operations' || userType === 'BusinessOwner',
  );
  return (
    <Stack align="flex-start" gap="lg">
      <SimpleGrid w="100%" cols={{ base: 1, xs: 2 }} verticalSpacing="lg">
        {groups.map((group) => (
          <Fieldset
            key={group}
            variant="unstyled"
            legend={t(`group.${group}`)}
            styles={{ legend: { fontWeight: 600, marginBottom: 10 } }}
          >
            <Stack gap="xs">{GROUPS[group].map(boxFor)}</Stack>
          </Fieldset>
        ))}
      </SimpleGrid>
      <Button
        size="xs"
        variant="default"
        onClick={() => onChange(defaultsFor(userType, grantable).filter((one) => !isRuledOut(one)))}
      >
        {t('permissions.defaults')}
      </Button>
    </Stack>
  );
}
