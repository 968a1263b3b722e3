import { defineText } from '../../lib/text.ts';

export const t = defineText('margins', {
  en: {
    title: 'Margins',
    description: 'What each service, customer, supplier and county earns. No customer sees this.',
    'tab.margins': 'Margins',
    'tab.bills': 'Supplier bills',
    by: 'Group by',
    'by.Service': 'Service',
    'by.Customer': 'Customer',
    'by.Supplier': 'Supplier',
    'by.County': 'County',
    'by.Month': 'Month',
    export: 'Export',
    orders: 'Orders',
    revenue: 'Revenue',
    cost: 'Supplier cost',
    fees: 'Fees passed on',
    margin: 'Margin',
    share: 'Margin %',
    chart: 'Where the revenue goes',
    books:
      'The revenue is {{invoiced}} on invoices and {{open}} not yet invoiced, less {{credited}} of credits. Staff time is not counted as a cost.',
    uncosted_one:
      'One search has no cost, so the margin is too high. Set the cost in its route, and accept the line of its bill.',
    uncosted_other:
      '{{count, number}} searches have no cost, so the margin is too high. Set the costs in their routes, and accept the lines of their bills.',
    'empty.title': 'Nothing was charged in this period',
    'empty.text': 'Choose a longer one.',
    scorecards: 'Scorecards',
    who: 'Supplier or researcher',
    staff: 'Staff',
    results: 'Results',
    days: 'Median days',
    onTime: 'On time',
    hitRate: 'Hit rate',
    sentBack: 'Sent back',
    corrected: 'Corrected',
    lost: 'Failed or late',
    'scores.help':
      "Days are business days, counted for staff from the transmit. A supplier's own delays do not move its date.",
    'noResults.title': 'No results in this period',
    promises: 'Expected dates',
    'promises.help':
      'Each date is promised at transmit, from earlier orders on the same route, and is judged here by when the order finished.',
    withinADay: 'Within a day of it',
    kept: 'On or before it',
  },
});
