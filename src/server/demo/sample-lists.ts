import { PublishedListId } from '../../contract/catalog/services/catalog.ts';
import { ListMapping } from '../../contract/screening/watchlist-data/state-lists.ts';
import type { ListFile } from '../adapters/lists/publisher.ts';

// Invented people and companies, in the publishers' formats. docs/guides/demo.md names some to try.

const file = (name: string, rows: readonly string[]): ListFile => ({
  name,
  bytes: Buffer.from(rows.join('\r\n')),
});

const sdn = (id: number, name: string, type: string, remarks: string): string =>
  `${id},"${name}",${type},"SAMPLE",${'-0- ,'.repeat(7)}"${remarks}"`;

const leie = (names: string, kind: string, born: string): string =>
  `${names},SAMPLE,${kind},,0000000000,${born},1 SAMPLE ST,AKRON,OH,44301,1128b4,20210520,00000000,00000000,`;

const sam = (id: number, names: string, place: string, agency: string, npi = ''): string =>
  `Individual,,${names},${place},USA,${agency},Prohibition/Restriction,06/20/2021,Indefinite,SAMPLE-${id},${npi}`;

export const SAMPLE_MAPPING = ListMapping.parse({
  lastName: 'LastName',
  firstName: 'FirstName',
  middleName: 'MidInitial',
  businessName: 'CompanyName',
  providerType: 'Occupation',
  license: 'LicenseNumber',
  npi: 'NPI',
  excludedOn: 'StartDate',
  reinstatedOn: 'ReinstatedDate',
});

export const SAMPLE_LISTS: Record<PublishedListId | 'medicaid-tx', ListFile[]> = {
  ofac: [
    file('sdn.csv', [
      sdn(
        1,
        'ZARUBAEV, Timofei Ilyich',
        'individual',
        'DOB 19 May 1974; POB Samplegrad; Passport S0000001; Gender Male.',
      ),
      sdn(
        2,
        'ZARUBAYEV, Timothy',
        'individual',
        'DOB circa 1972; Linked To: QUILLFEATHER MARINE LTD.',
      ),
      sdn(3, 'ORLEBAR, Tamsin', 'individual', 'DOB 03 Nov 1980; Gender Female.'),
      sdn(4, 'TARBUNI, Nabil', 'individual', "DOB 1968; a.k.a. 'Faris AL-QADUMI'."),
      sdn(5, 'QUILLFEATHER MARINE LTD', '-0- ', 'Registration Number S-0005.'),
    ]),
    file('alt.csv', [
      '1,1,"aka","ZAROUBAEFF, Timofej",-0- ',
      '3,2,"fka","WHITLOCK-GREER, Tamsin",-0- ',
      '5,3,"aka","QUILLFEATHER SHIPPING",-0- ',
    ]),
    file('add.csv', [
      '1,1,"12 Sample Embankment","Samplegrad",-0- ,-0- ',
      '5,2,"4 Sample Quay","Port Sample",-0- ,-0- ',
    ]),
  ],
  leie: [
    file('UPDATED.csv', [
      'LASTNAME,FIRSTNAME,MIDNAME,BUSNAME,GENERAL,SPECIALTY,UPIN,NPI,DOB,ADDRESS,CITY,STATE,ZIP,EXCLTYPE,EXCLDATE,REINDATE,WAIVERDATE,WVRSTATE',
      leie('QUAST,CORWIN,J,', 'NURSE', '19790814'),
      leie('FEATHERSTONEHAUGH-OR,IMOGEN,,', 'PHARMACIST', '19850227'),
      leie(',,,THISTLEWICK HOME HEALTH LLC', 'HOME HEALTH AGENCY', ''),
    ]),
  ],
  'ofac-non-sdn': [
    file('cons_prim.csv', [sdn(6, 'VELLACOURT, Anselm', 'individual', 'DOB 1966.')]),
    file('cons_alt.csv', ['6,4,"aka","VELACOURT, Anselmo",-0- ']),
  ],
  csl: [
    file('consolidated.csv', [
      'source,entity_number,type,programs,name,alt_names,start_date,end_date,dates_of_birth',
      'Sample Nationals (SDN) - Treasury Department,1,Individual,SAMPLE,"ZARUBAEV, Timofei Ilyich",,,,1974-05-19',
      'Sample Denied Persons,,,,Lucan Thistlewick,,2020-02-03,2050-02-03,',
      'Sample Denied Persons,,,,Perpetua Ashgrove,,2012-02-03,2017-02-03,',
    ]),
  ],
  sam: [
    file('exclusions.csv', [
      'Classification,Name,First,Middle,Last,City,State / Province,Country,Excluding Agency,Exclusion Type,Active Date,Termination Date,SAM Number,NPI',
      sam(1, 'CORWIN,J,QUAST', 'AKRON,OH', 'HHS', '1000000004'),
      sam(2, 'CORWIN,,QUAST', 'BOISE,ID', 'HUD'),
      sam(3, 'MARISOL,T,ASHGROVE', 'COLUMBUS,OH', 'HHS', '1000000012'),
      sam(4, 'MARISOL,,ASHGROVE', 'RENO,NV', 'USDA'),
    ]),
  ],
  un: [
    file('consolidated.xml', [
      '<CONSOLIDATED_LIST><INDIVIDUALS><INDIVIDUAL>',
      '<FIRST_NAME>TIMOFEI</FIRST_NAME><SECOND_NAME>ZARUBAEV</SECOND_NAME>',
      '<UN_LIST_TYPE>SAMPLE</UN_LIST_TYPE><REFERENCE_NUMBER>SAi.001</REFERENCE_NUMBER>',
      '<LISTED_ON>2019-03-01</LISTED_ON>',
      '<INDIVIDUAL_DATE_OF_BIRTH><YEAR>1974</YEAR></INDIVIDUAL_DATE_OF_BIRTH>',
      '</INDIVIDUAL></INDIVIDUALS></CONSOLIDATED_LIST>',
    ]),
  ],
  'medicaid-tx': [
    file('texas.csv', [
      'CompanyName,LastName,FirstName,MidInitial,Occupation,LicenseNumber,NPI,StartDate,ReinstatedDate',
      ',Ashgrove,Marisol,T,Nurse,S-40417,1000000012,3/18/2021,',
      ',Thistlewick,Odalys,,Dentist,S-20931,,5/2/2012,8/1/2018',
      'Thistlewick Home Health LLC,,,,Home health agency,,,5/20/2021,',
    ]),
  ],
};
