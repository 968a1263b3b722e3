import { Autocomplete, NativeSelect, Radio, Stack } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { CustomerSummary } from '../../../contract/accounts/customers/customers.ts';
import {
  getProfileConfig,
  ProfileConfig,
} from '../../../contract/accounts/customers/profile-config.ts';
import {
  changeStandingLink,
  createStandingLink,
  type LinkTerms,
  type StandingLink,
} from '../../../contract/compliance/standing-links/standing-links.ts';
import type { FieldErrors } from '../../../contract/platform/errors.ts';
import { listPositions } from '../../../contract/profiles/positions/positions.ts';
import { SiteField } from '../../accounts/customers/site-field.tsx';
import { common } from '../../lib/common-text.ts';
import { useApiForm } from '../../lib/forms.ts';
import { apiQuery } from '../../lib/queries.ts';
import { useMay } from '../../lib/session.ts';
import { FormDialog } from '../../ui/dialogs.tsx';
import { MoneyInput } from '../../ui/money-input.tsx';
import { Notice } from '../../ui/states.tsx';
import { t as invitationText } from '../consent/text.ts';
import { StartAtOnce } from './start-at-once.tsx';
import { t } from './text.ts';

type Values = {
  positionId: string;
  cap: number | string;
  needsApproval: boolean;
  startAtOnce: boolean;
  siteId: string;
  accountingCode: string;
};

const termsOf = (values: Values, config?: ProfileConfig): LinkTerms => ({
  cap: Number(values.cap),
  needsApproval: values.needsApproval,
  startAtOnce: values.startAtOnce && !values.needsApproval,
  siteId: Number(values.siteId) || null,
  accountingCode: config?.hiddenFields.includes('accountingCode') ? null : values.accountingCode,
});

const capErrors = ({ cap }: Values): FieldErrors => (cap === '' ? { cap: [t('cap.needed')] } : {});

const useConfig = (customerId: number): ProfileConfig | undefined =>
  useQuery(apiQuery(getProfileConfig, { query: { customerId } })).data;

function TermFields({
  customerId,
  form,
}: {
  customerId: number;
  form: UseFormReturnType<Values>;
}): ReactNode {
  const config = useConfig(customerId);
  const { needsApproval, startAtOnce } = form.values;
  return (
    <>
      <SiteField customerId={customerId} {...form.getInputProps('siteId')} />
      {config && !config.hiddenFields.includes('accountingCode') && (
        <Autocomplete
          label={invitationText('accountingCode')}
          required={config.requiredFields.includes('accountingCode')}
          data={config.accountingCodes}
          {...form.getInputProps('accountingCode')}
        />
      )}
      <MoneyInput
        required
        label={t('cap')}
        description={t('cap.help')}
        {...form.getInputProps('cap')}
      />
      <Radio.Group
        label={t('approval')}
        value={needsApproval ? 'needed' : 'none'}
        onChange={(value) => form.setFieldValue('needsApproval', value === 'needed')}
      >
        <Stack gap="xs" mt={6}>
          {(['needed', 'none'] as const).map((value) => (
            <Radio
              key={value}
              value={value}
              label={t(`approval.${value}`)}
              description={t(`approval.${value}.help`)}
            />
          ))}
        </Stack>
      </Radio.Group>
      {!needsApproval && (
        <StartAtOnce
          customerId={customerId}
          isChecked={startAtOnce}
          onChange={(isChecked) => form.setFieldValue('startAtOnce', isChecked)}
        />
      )}
    </>
  );
}

interface NewLinkProps {
  readonly customers: readonly CustomerSummary[];
  readonly onCreated: (link: StandingLink) => void;
  readonly onClose: () => void;
}

export function NewLinkDialog({ customers, onCreated, onClose }: NewLinkProps): ReactNode {
  const [customerId, setCustomerId] = useState(customers[0]?.id ?? 0);
  const config = useConfig(customerId);
  const positions = useQuery(apiQuery(listPositions, { query: { customerId } })).data?.items.filter(
    (position) => position.package?.isOffered,
  );
  const ofCustomer = { positionId: '', siteId: '', accountingCode: '', startAtOnce: false };
  const initialValues: Values = { ...ofCustomer, cap: '', needsApproval: true };
  const { form, onSubmit, isSaving, problems } = useApiForm(createStandingLink, {
    initialValues,
    validate: (values): FieldErrors => ({
      ...capErrors(values),
      ...(!values.positionId && { positionId: [t('position.choose')] }),
    }),
    toRequest: (values) => ({
      body: { ...termsOf(values, config), positionId: Number(values.positionId) },
    }),
    onSuccess: onCreated,
  });
  return (
    <FormDialog
      title={t('new')}
      size="lg"
      submitLabel={t('create')}
      {...{ isSaving, onSubmit, onClose }}
    >
      {customers.length > 1 && (
        <NativeSelect
          label={common('customer')}
          value={String(customerId)}
          data={customers.map(({ id, shortName }) => ({ value: String(id), label: shortName }))}
          onChange={({ currentTarget }) => {
            setCustomerId(Number(currentTarget.value));
            form.setValues(ofCustomer);
          }}
        />
      )}
      <NativeSelect
        data-autofocus
        required
        label={t('position')}
        description={t('position.help')}
        data={[
          { value: '', label: t('position.choose') },
          ...(positions ?? []).map(({ id, name, package: bundle }) => ({
            value: String(id),
            label: `${name} · ${bundle?.name}`,
          })),
        ]}
        {...form.getInputProps('positionId')}
      />
      <Notice tone="orange" messages={positions?.length === 0 ? [t('position.none')] : []} />
      <TermFields customerId={customerId} form={form} />
      <Notice messages={problems} />
    </FormDialog>
  );
}

export function EditLinkDialog({
  link,
  onClose,
}: {
  link: StandingLink;
  onClose: () => void;
}): ReactNode {
  const { id, customerId, position, cap, needsApproval } = link;
  const config = useConfig(customerId);
  const mayCertify = useMay()('Profiles.SubmitDraft');
  const initialValues: Values = {
    positionId: '',
    cap,
    needsApproval,
    startAtOnce: link.startAtOnce && mayCertify,
    siteId: String(link.siteId ?? ''),
    accountingCode: link.accountingCode ?? '',
  };
  const { form, onSubmit, isSaving, problems } = useApiForm(changeStandingLink, {
    initialValues,
    validate: capErrors,
    toRequest: (values) => ({ params: { id }, body: termsOf(values, config) }),
    success: common('toast.updated'),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={t('editWhat', { position })}
      size="lg"
      submitLabel={t('save')}
      {...{ isSaving, onSubmit, onClose }}
    >
      <TermFields customerId={customerId} form={form} />
      <Notice messages={problems} />
    </FormDialog>
  );
}
