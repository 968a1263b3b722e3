import { zipSync } from 'fflate';
import {
  decideListReview,
  getListReview,
} from '../../src/contract/screening/watchlist-checks/list-reviews.ts';
import { uploadWatchlist } from '../../src/contract/screening/watchlist-data/watchlists.ts';
import type { Customer } from '../../src/server/accounts/customers/index.ts';
import { firmToday } from '../../src/server/accounts/firm/index.ts';
import type { Given } from './given.ts';
import type { Portal } from './portal.ts';

const row = (id: number, name: string, type: string, remarks: string) =>
  `${id},"${name}",${type},"SDGT",${'-0- ,'.repeat(7)}"${remarks}"`;

export const listedPerson = (id: number, name: string, remarks = 'Gender Male.') =>
  row(id, name, '"individual"', remarks);

/** OFAC's files, with one invented company and these rows. */
export const ofacFiles = (...rows: string[]) => ({
  'sdn.csv': [row(1, 'QUILLFEATHER MARINE LTD', '-0- ', 'Malta.'), ...rows, '\u001a'].join('\r\n'),
  'alt.csv': '1,1,"aka","QUILLFEATHER SHIPPING",-0- \r\n\u001a',
  'add.csv': '1,1,"4 Quay Lane",-0- ,"Malta",-0- \r\n\u001a',
  'sdn_comments.csv': '',
});

export const LEIE = [
  'LASTNAME,FIRSTNAME,MIDNAME,BUSNAME,GENERAL,SPECIALTY,UPIN,NPI,DOB,ADDRESS,CITY,STATE,ZIP,EXCLTYPE,EXCLDATE,REINDATE,WAIVERDATE,WVRSTATE',
  'QUAST,CORWIN,J,,NURSE,,,0000000000,19880402,1 ELM ST,AKRON,OH,44301,1128b4,20200120,00000000,00000000,',
].join('\r\n');

export const CSL_HEADER =
  'source,entity_number,type,programs,name,addresses,start_date,end_date,alt_names,dates_of_birth,ids';
export const CSL_SDN = 'Specially Designated Nationals (SDN) - Treasury Department';

export const SAM_HEADER =
  'Classification,Name,First,Middle,Last,City,State / Province,Country,Excluding Agency,Active Date,Termination Date,SAM Number,NPI';

export const csvFile = (...rows: string[]) => new File([rows.join('\r\n')], 'list.csv');

/** The UN's file, with one invented person who has these further elements. */
export const unXml = (more = '', generated = '2020-03-02') =>
  `<?xml version="1.0" encoding="UTF-8"?>
<CONSOLIDATED_LIST dateGenerated="${generated}T00:00:09.554Z"><INDIVIDUALS><INDIVIDUAL>
<FIRST_NAME>TIMOFEI</FIRST_NAME><SECOND_NAME>ZARUBAEV</SECOND_NAME><THIRD_NAME>na</THIRD_NAME>
<REFERENCE_NUMBER>XXi.001</REFERENCE_NUMBER><LISTED_ON>2015-07-01-04:00</LISTED_ON>${more}
</INDIVIDUAL></INDIVIDUALS><ENTITIES><ENTITY>
<FIRST_NAME>QUAST &amp; SONS (QAS)</FIRST_NAME><REFERENCE_NUMBER>XXe.001</REFERENCE_NUMBER>
</ENTITY></ENTITIES></CONSOLIDATED_LIST>
`;

export function zipOf(files: Record<string, string>) {
  const parts = Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]);
  return new File([zipSync(Object.fromEntries(parts))], 'lists.zip');
}

/** The lists belong to the whole installation, so each test starts by loading its own. */
export async function listScene(given: Given, portal: Portal, of?: Customer) {
  const [customer, staff] = [of ?? (await given.customer()), await given.staff()];

  const today = () => portal.system.transaction(firmToday);

  async function upload(id: ListId, file: File) {
    const body = { publishedOn: await today(), allowSmaller: true, allowOlder: true };
    const { edition } = await staff.call(uploadWatchlist, { params: { id }, body, file });
    await portal.runJobs();
    return edition;
  }

  /** Transmits a list check, and lets the portal screen it. */
  async function check(overrides: Parameters<Given['profile']>[1] = {}, ...services: string[]) {
    const profile = await given.transmitted(
      customer,
      services.length > 0 ? services : ['OFAC'],
      overrides,
    );
    await portal.runJobs();
    return { ...profile, params: { id: profile.id }, order: { id: profile.orders[0]!.id } };
  }

  async function openReviews({ id }: { id: number }) {
    const open = await portal.db
      .selectFrom('listReviews')
      .select('id')
      .where('profileId', '=', id)
      .where('decidedAt', 'is', null)
      .execute();
    return Promise.all(open.map((params) => staff.call(getListReview, { params })));
  }

  /** Answers the same for every entry in the profile's open review. */
  async function decide(profile: { id: number }, isSubject: boolean) {
    const { id, matches } = (await openReviews(profile))[0]!;
    const answers = matches.map(({ key }) => ({ key, isSubject }));
    await staff.call(decideListReview, { params: { id }, body: { answers, note: 'The passport' } });
    await portal.runJobs();
  }

  const list = (...rows: string[]) => upload('ofac', zipOf(ofacFiles(...rows)));
  const admin = await given.admin(customer);
  return { customer, staff, admin, today, upload, list, check, openReviews, decide };
}
