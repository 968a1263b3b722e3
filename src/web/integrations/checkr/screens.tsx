import {
  ActionIcon,
  Button,
  Checkbox,
  Group,
  Input,
  SimpleGrid,
  Stack,
  Text,
  TextInput,
} from '@mantine/core';
import { IconPlus, IconTrash } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { listPackages } from '../../../contract/catalog/services/catalog.ts';
import {
  type CheckrSettings,
  type CheckrWebhook,
  MAX_CHECKR_WEBHOOKS,
  slugOf,
} from '../../../contract/integrations/checkr/definition.ts';
import type { Connection } from '../../../contract/integrations/connections/connections.ts';
import { apiQuery } from '../../lib/queries.ts';
import type { Fact } from '../../ui/card.tsx';
import type { ConnectorScreens, SettingsFieldsProps } from '../connections/screens.ts';
import { t } from './text.ts';

function SlugFields({ form, customerId }: SettingsFieldsProps): ReactNode {
  const packages =
    useQuery(apiQuery(listPackages, { query: { customerIds: [customerId] } })).data?.items ?? [];
  const { slugs } = form.values.settings as CheckrSettings;
  function change(serviceNumber: string, slug: string): void {
    const changed = Object.entries({ ...slugs, [serviceNumber]: slug }).filter(
      ([, one]) => one !== '',
    );
    form.setFieldValue('settings.slugs', Object.fromEntries(changed));
  }
  return (
    <Input.Wrapper
      labelElement="div"
      label={t('slugs')}
      description={t('slugs.help')}
      error={form.errors['settings.slugs']}
    >
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs" my="xs">
        {packages.map(({ serviceNumber, name }) => (
          <TextInput
            key={serviceNumber}
            label={name}
            labelProps={{ fw: 400 }}
            spellCheck={false}
            placeholder={slugOf({ slugs: {} }, serviceNumber)}
            {...form.getInputProps(`settings.slugs.${serviceNumber}`)}
            value={slugs[serviceNumber] ?? ''}
            onChange={({ currentTarget }) => change(serviceNumber, currentTarget.value)}
          />
        ))}
      </SimpleGrid>
    </Input.Wrapper>
  );
}

function WebhookFields({ form }: SettingsFieldsProps): ReactNode {
  const { webhooks } = form.values.settings as CheckrSettings;
  const store = (changed: CheckrWebhook[]): void =>
    form.setFieldValue('settings.webhooks', changed);
  return (
    <Input.Wrapper
      labelElement="div"
      label={t('webhooks')}
      description={t('webhooks.help')}
      error={form.errors['settings.webhooks']}
    >
      <Stack gap="xs" my="xs" align="stretch">
        {[...webhooks.keys()].map((place) => (
          <Stack key={place} gap={6}>
            <Group gap="xs" wrap="nowrap" align="start">
              <TextInput
                flex={1}
                type="url"
                placeholder="https://"
                aria-label={t('webhook.url', { number: place + 1 })}
                {...form.getInputProps(`settings.webhooks.${place}.url`)}
              />
              <ActionIcon
                size="lg"
                variant="subtle"
                color="gray"
                aria-label={t('webhook.remove', { number: place + 1 })}
                onClick={() => store(webhooks.toSpliced(place, 1))}
              >
                <IconTrash size={16} />
              </ActionIcon>
            </Group>
            <Checkbox
              label={t('includesObject')}
              {...form.getInputProps(`settings.webhooks.${place}.includesObject`, {
                type: 'checkbox',
              })}
            />
          </Stack>
        ))}
        {webhooks.length < MAX_CHECKR_WEBHOOKS && (
          <Button
            size="xs"
            variant="default"
            w="fit-content"
            leftSection={<IconPlus size={14} />}
            onClick={() =>
              store([...webhooks, { url: '', includesObject: false, createdAt: null }])
            }
          >
            {t('webhook.add')}
          </Button>
        )}
      </Stack>
    </Input.Wrapper>
  );
}

const linesOf = (lines: string[], otherwise: string): ReactNode =>
  (lines.length > 0 ? lines : [otherwise]).map((text) => (
    <Text key={text} style={{ overflowWrap: 'anywhere' }}>
      {text}
    </Text>
  ));

function factsOf({ settings }: Connection): Fact[] {
  const { slugs, webhooks } = settings as CheckrSettings;
  const addresses = webhooks.map(({ url, includesObject }) =>
    includesObject ? t('withObjects', { url }) : url,
  );
  const renamed = Object.entries(slugs).map(([serviceNumber, slug]) => `${serviceNumber}: ${slug}`);
  return [
    [t('slugs'), linesOf(renamed, t('slugs.standard'))],
    [t('webhooks'), linesOf(addresses, t('webhooks.none'))],
  ];
}

export const CHECKR_SCREENS: ConnectorScreens = {
  description: () => t('description'),
  steps: () => [t('step.address'), t('step.key'), t('step.slugs'), t('step.notAffiliated')],
  initialSettings: { slugs: {}, webhooks: [] },
  SettingsFields: (props) => (
    <>
      <SlugFields {...props} />
      <WebhookFields {...props} />
    </>
  ),
  factsOf,
};
