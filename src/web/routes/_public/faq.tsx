import { createFileRoute } from '@tanstack/react-router';
import { FaqPage } from '../../features/help/pages.tsx';

export const Route = createFileRoute('/_public/faq')({ component: FaqPage });
