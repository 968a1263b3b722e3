import { Button, Menu } from '@mantine/core';
import {
  IconBuilding,
  IconChevronDown,
  IconFileUpload,
  IconLink,
  IconPlus,
  IconPrinter,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useMay } from '../../../lib/session.ts';
import { ButtonLink, MenuLink } from '../../../ui/links.tsx';
import { t } from './text.ts';

export function NewProfileLink(): ReactNode {
  const may = useMay();
  if (!may('Profiles.Create')) return null;
  return (
    <ButtonLink to="/profiles/create-new-profile" leftSection={<IconPlus size={16} />}>
      {t('newProfile')}
    </ButtonLink>
  );
}

export function StartActions(): ReactNode {
  const may = useMay();
  const [mayCreate, mayPrint] = [may('Profiles.Create'), may('Orders.View')];
  if (!mayCreate && !mayPrint) return null;
  return (
    <>
      <Menu withinPortal={false}>
        <Menu.Target>
          <Button variant="default" rightSection={<IconChevronDown size={14} />}>
            {t('more')}
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          {mayCreate && (
            <MenuLink
              to="/profiles/create-business-profile"
              leftSection={<IconBuilding size={16} />}
            >
              {t('newBusiness')}
            </MenuLink>
          )}
          {mayCreate && (
            <MenuLink to="/profiles/batch-import" leftSection={<IconFileUpload size={16} />}>
              {t('batchImport')}
            </MenuLink>
          )}
          {mayCreate && may('Profiles.SendApplicantRequests') && (
            <MenuLink to="/profiles/standing-links" leftSection={<IconLink size={16} />}>
              {t('standingLinks')}
            </MenuLink>
          )}
          {mayPrint && (
            <MenuLink to="/profiles/print-report" leftSection={<IconPrinter size={16} />}>
              {t('printReports')}
            </MenuLink>
          )}
        </Menu.Dropdown>
      </Menu>
      {mayCreate && may('Profiles.SendApplicantRequests') && (
        <ButtonLink variant="default" to="/profiles/send-applicant-request">
          {t('sendRequest')}
        </ButtonLink>
      )}
      <NewProfileLink />
    </>
  );
}
