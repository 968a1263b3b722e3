import { defineText } from '../../lib/text.ts';

export const t = defineText('positions', {
  en: {
    title: 'Positions and sites',
    description: 'The jobs that you hire for, and the places that your recruiters work for.',
    add: 'Add a position',
    links: 'Standing links',
    positions: 'Positions',
    'positions.help': 'Choosing a position fills in its package, job location and salary.',
    'empty.title': 'No positions yet',
    'empty.text':
      'Add the jobs that you hire for, so that recruiters need not type the same details each time.',
    noCustomer: 'Add a customer first.',
    name: 'Name',
    'name.help':
      'Earlier profiles and reports keep the old name, and the hiring policy still covers them.',
    package: 'Package',
    noPackage: 'No package',
    withdrawn: '{{name}} (no longer offered)',
    salary: 'Yearly salary',
    'salary.help': 'The salary and the job location decide what the law lets a report show.',
    city: 'Job city',
    county: 'Job county',
    state: 'Job state',
    adds: 'Adds the package {{name}}, which you can change next.',
    nothing: 'Presets nothing',
    retire: 'Retire',
    retireWhat: 'Retire {{name}}',
    'retire.text':
      '{{name}} will no longer be offered or fill anything in, and its standing links will take no requests. Its profiles keep it, and its hiring policy still covers them. Add it again to bring it back.',
    retired: 'Position retired',
    sites: 'Sites',
    'sites.help':
      'A profile is at one site or none. Limit a recruiter to sites on their page under Users.',
  },
});
