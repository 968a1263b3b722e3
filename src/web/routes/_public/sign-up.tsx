import { createFileRoute } from '@tanstack/react-router';
import { SignUpPage } from '../../features/sign-in/sign-up-page.tsx';

export const Route = createFileRoute('/_public/sign-up')({ component: SignUpPage });
