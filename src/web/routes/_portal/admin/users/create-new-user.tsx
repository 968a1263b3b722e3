import { createFileRoute } from '@tanstack/react-router';
import { NewUserPage } from '../../../../features/users/new-user-page.tsx';

export const Route = createFileRoute('/_portal/admin/users/create-new-user')({
  component: NewUserPage,
});
