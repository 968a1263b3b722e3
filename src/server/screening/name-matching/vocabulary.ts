const words = (text: string): string[] => text.trim().split(/\s+/);
const phrases = (text: string): string[] => text.split(',').map((phrase) => phrase.trim());

/** "Son of" and "daughter of". */
export const LINEAGE = new Set(words('bin ben ibn bint binti binte ould wuld'));

export const PARTICLES = new Set([
  ...LINEAGE,
  ...words(`al el ul ad ar as ash at az da das de del della dei der den des di do dos du la las le
    los ten ter van von zu y e ogly oglu kyzy uulu`),
]);

export const TITLES = new Set(
  words(`mr mrs ms miss mx dr doctor prof professor sir dame lord lady hon rev reverend herr frau
    monsieur madame mme senor senora sra general gen colonel col major maj captain capt lieutenant
    lt brigadier admiral president minister senator sheikh shaikh shaykh sheik haji hajji hadji
    mullah maulana maulavi mawlawi imam ayatollah jr sr junior ii iii iv md phd esq`),
);

export const CONNECTIVES = new Set(
  words('the of and for in de del la le les el al y et und der die das des du di da do e'),
);

/** Words that say little about which business is meant. */
export const GENERIC_BUSINESS_WORDS = new Set(
  words(`group groupe grupo holding holdings international global worldwide enterprise enterprises
    industries services trading europe asia africa america americas pacific`),
);

export type FormKind = 'any' | 'private' | 'stock' | 'partnership' | 'non-profit';

/** Legal forms, transliterated, by the kind of body that they stand for. */
export const LEGAL_FORMS: Record<FormKind, string[]> = {
  any: phrases('co, company, cia, compania, compagnie, cie, kompaniya, gongsi, de cv'),
  private: phrases(`llc, pllc, limited liability company, limited liability, ltd, limited, ltda,
    limitada, pty, pvt, pte, private limited, gmbh, gesellschaft mit beschrankter haftung, sarl,
    societe a responsabilite limitee, srl, societa a responsabilita limitata,
    societatea cu raspundere limitata, sociedad limitada, sociedad de responsabilidad limitada, sl,
    s de rl, eirl, bv, besloten vennootschap, bvba, sprl, aps, oy, kft, sro, doo, sp z oo, sia, uab,
    ooo, obshchestvo s ogranichennoy otvetstvennostyu, tov, osoo, eood, ood, sdn bhd, fze, fzco, fzc,
    wll, ltd sti, limited sirketi, youxian gongsi`),
  stock:
    phrases(`inc, incorporated, corp, corporation, plc, public limited company, jsc, ojsc, cjsc,
    pjsc, joint stock company, open joint stock company, closed joint stock company,
    public joint stock company, ao, oao, zao, pao, aktsionernoe obshchestvo,
    otkrytoe aktsionernoe obshchestvo, zakrytoe aktsionernoe obshchestvo,
    publichnoe aktsionernoe obshchestvo, ag, aktiengesellschaft, se, sa, sab, sas, sal,
    sociedad anonima, societe anonyme, spa, societa per azioni, nv, naamloze vennootschap, ab,
    aktiebolag, asa, oyj, anonim sirketi, kk, kabushiki kaisha, bhd, berhad, tbk`),
  partnership: phrases(`lp, llp, limited partnership, limited liability partnership, kg,
    kommanditgesellschaft, ohg, snc, s en c`),
  'non-profit': phrases(`ano, avtonomnaya nekommercheskaya organizatsiya, ev, eingetragener verein,
    asbl, vzw, ngo`),
};

const numbered = (text: string): [string, string][] =>
  words(text).map((word, at) => [word, String(at + 1)]);

/** The first digit of each, which a unit can follow. */
export const TENS = new Map(
  words('twenty thirty forty fifty sixty seventy eighty ninety').map((word, at) => [word, at + 2]),
);

/** What a word in a business's name stands for. */
export const SHORT_FORMS = new Map<string, string>([
  ...numbered(
    'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen',
  ),
  ...[...TENS].map(([word, digit]): [string, string] => [word, `${digit}0`]),
  ...numbered('first second third fourth fifth sixth seventh eighth ninth tenth'),
  ...Object.entries({
    intl: 'international',
    natl: 'national',
    assn: 'association',
    assoc: 'associates',
    bros: 'brothers',
    ctr: 'center',
    dept: 'department',
    grp: 'group',
    hosp: 'hospital',
    mfg: 'manufacturing',
    mgmt: 'management',
    svc: 'service',
    svcs: 'services',
    univ: 'university',
  }),
]);

/** Each group holds the forms of one name: nicknames, translations and distant romanisations. */
export const NAME_FAMILIES = phrases(`
  abraham abe, albert bert, alexander alex aleksandr alejandro sasha, alexandra alex sandra sasha,
  alexei alyosha, alfred fred, andrew andy drew andrei, anthony tony antonio, barbara barb,
  benjamin ben benny, catherine katherine kathryn kate katie kathy cathy ekaterina katya,
  charles charlie chuck, christine christina chris tina, christopher chris, cynthia cindy,
  daniel dan danny, david dave, deborah debra debbie deb, dmitry dima, donald don, dorothy dot,
  douglas doug, edward ed eddie ted, elizabeth liz beth betty betsy, enrique kike, eugene gene yevgeny,
  francis frank, francisco paco pancho, frederick fred, gerald gerry jerry, gregory greg,
  guillermo memo, henry hank harry, ignacio nacho, ivan vanya, jacob jake, james jim jimmy jamie,
  jeffrey jeff, jennifer jen jenny, jessica jess, jesus chuy, john jack johnny, jonathan jon,
  jose pepe, joseph joe joey, joshua josh, kenneth ken kenny, kimberly kim, lawrence larry,
  leonard leo len, margaret maggie meg peggy, matthew matt, michael mike mick mikhail misha,
  muhammad mohammed mohamed mohammad mohd mehmet, nathaniel nathan nate, nicholas nick,
  nikolai mykola kolya, pamela pam, patricia pat patty trish, patrick pat paddy, peter pete pyotr,
  philip phil, raymond ray, rebecca becky, richard rick rich dick, robert bob bobby rob,
  ronald ron, samantha sam, samuel sam, sergei serhiy, stephen steven steve, susan sue susie,
  theodore theo ted, thomas tom tommy, timothy tim, victoria vicky, vladimir volodymyr vova,
  walter walt, william bill billy will liam, zachary zach,
  abigail abby gail, amanda mandy, angela angie, ann anne anna annie, arthur art, beatrice bea,
  bernard bernie, caroline carolyn carrie, clifford cliff, dennis denny, dolores lola, eduardo lalo,
  eleanor ellie nora, florence flo, frances fran, gabriel gabe, guadalupe lupe, harold hal harry,
  herbert herb, jacqueline jackie, janet janice jan, jerome jerry, josephine josie, judith judy,
  katherine kathleen kate kathy kay, louis lou, manuel manny, martin marty, mary molly polly,
  melissa missy, melvin mel, nicole nikki, randall randolph randy, roberto alberto beto,
  rodney rod, sandra sandy, sarah sally, sidney sid, terrence terence terry, teresa theresa terri tess,
  valerie val, vincent vince vinny, virginia ginny, wesley wes,
  anastasia nastya, maria masha, natalia natalya natasha, pavel pasha, tatiana tatyana tanya,
  yevgeny evgeny evgeniy yevhen zhenya, alexander aleksandr oleksandr, alexei aleksey oleksiy,
  elena yelena olena lena, grigory hryhoriy grisha, mikhail mykhailo, dmitry dmitri dmytro,
  lee li ri yi rhee, park pak bak, choi choe, zhang chang cheung, wang wong, chen chan, zhou chou,
  xu hsu, xiao hsiao`).map(words);
