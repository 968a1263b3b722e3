import { defineText } from '../../lib/text.ts';

export const t = defineText('shell', {
  en: {
    skip: 'Skip to content',
    home: 'Home',
    menu: 'Main menu',
    openMenu: 'Open the menu',
    queue: 'Queue',
    review: 'Review',
    rules: 'Reporting rules',
    catalogue: 'Catalogue',
    sampleData: 'Sample data',
    'customers.button': 'Working customers: {{summary}}',
    'customers.short': 'Customers',
    'customers.all': 'All',
    'customers.find': 'Find a customer',
    'customers.none': 'No customer matches',
    'customers.showAll': 'Show all',
    'customers.help': 'Lists show only the customers that you tick.',
    support: 'Support',
    'support.api': 'API reference',
    'support.mailbox': 'Demo mailbox',
    account: 'Account: {{name}}',
    apiKeys: 'API keys',
    signOut: 'Sign out',
  },
  es: { signOut: 'Cerrar sesión' },
});
