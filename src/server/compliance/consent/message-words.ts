import type { Language, MessageKind } from '../../../contract/compliance/consent/invitations.ts';

interface Names {
  readonly applicant: string;
  readonly customer: string;
  readonly firm: string;
  /** The day on which the invitation lapses. */
  readonly until: string;
  /** The day on which the report is expected, unless that has passed. */
  readonly expected: string | null;
}

type Words = (names: Names) => [subject: string, text: string, link?: string];

export const GREETINGS: Record<Language, (name: string) => string> = {
  en: (name) => `Hello ${name},`,
  es: (name) => `Hola, ${name}:`,
};

export const MESSAGE_WORDS: Record<MessageKind, Record<Language, Words>> = {
  Invitation: {
    en: ({ customer, firm, until }) => [
      `${customer} asks you to start a background check`,
      `${customer} has asked ${firm} for a background check on you. Giving your details and consent takes about five minutes, and nothing is searched before you agree. The link works until ${until}.`,
      'Get started',
    ],
    es: ({ customer, firm, until }) => [
      `${customer} le pide que inicie una verificación de antecedentes`,
      `${customer} ha pedido a ${firm} una verificación de sus antecedentes. Dar sus datos y su consentimiento toma unos cinco minutos, y no se busca nada antes de que usted acepte. El enlace vale hasta el ${until}.`,
      'Comenzar',
    ],
  },
  Reminder: {
    en: ({ customer, until }) => [
      `Reminder: your background check for ${customer}`,
      `Your background check for ${customer} is waiting for you. What you have entered is saved until ${until}.`,
      'Continue',
    ],
    es: ({ customer, until }) => [
      `Recordatorio: su verificación de antecedentes para ${customer}`,
      `Su verificación de antecedentes para ${customer} sigue pendiente. Lo que ya ingresó queda guardado hasta el ${until}.`,
      'Continuar',
    ],
  },
  Guardian: {
    en: ({ applicant, customer, until }) => [
      `${applicant} needs your consent`,
      `${applicant} is under 18 and has named you as their parent or guardian. ${customer} asks for a background check on them, which needs your consent too. The link works until ${until}.`,
      'Read and decide',
    ],
    es: ({ applicant, customer, until }) => [
      `${applicant} necesita su consentimiento`,
      `${applicant} es menor de 18 años y nos indicó que usted es su padre, madre o tutor. ${customer} pide verificar los antecedentes de ${applicant}, y para ello también hace falta el consentimiento de usted. El enlace vale hasta el ${until}.`,
      'Leer y decidir',
    ],
  },
  Receipt: {
    en: ({ customer }) => [
      'We have your consent',
      `We have all that we need for your background check for ${customer}. Keep this message: its link shows how far the check has come, and later your report.`,
      'See the progress',
    ],
    es: ({ customer }) => [
      'Tenemos su consentimiento',
      `Ya tenemos lo necesario para la verificación de antecedentes que pidió ${customer}. Guarde este mensaje: su enlace muestra el avance y, después, su informe.`,
      'Ver el avance',
    ],
  },
  StartedUnsigned: {
    en: ({ customer }) => [
      'Your background check has started',
      `${customer} has told us that you have already authorized your background check in writing, so it has started and you need not fill in our form. If you did not agree to it, open the link and withdraw your consent while it is running, or tell us if it has finished.`,
      'See the progress',
    ],
    es: ({ customer }) => [
      'Su verificación de antecedentes ha comenzado',
      `${customer} nos indicó que usted ya autorizó por escrito su verificación de antecedentes, así que ha comenzado y no necesita llenar nuestro formulario. Si usted no la aceptó, abra el enlace y retire su consentimiento mientras esté en curso, o avísenos si ya terminó.`,
      'Ver el avance',
    ],
  },
  Ended: {
    en: ({ customer }) => [
      'Your background check has stopped',
      `Consent to your background check for ${customer} was refused or withdrawn, so nothing more will be searched. If you did not mean this to happen, ask ${customer} to start a new one.`,
      'Open your background check',
    ],
    es: ({ customer }) => [
      'Su verificación de antecedentes se detuvo',
      `Se negó o se retiró el consentimiento para la verificación de antecedentes que pidió ${customer}, así que no se buscará nada más. Si no era su intención, pida a ${customer} que inicie otra.`,
      'Abrir su verificación',
    ],
  },
  ReportReady: {
    en: ({ customer }) => [
      'Your copy of your report is ready',
      `Your background check for ${customer} is complete. Your copy is free.`,
      'Read your report',
    ],
    es: ({ customer }) => [
      'La copia de su informe está lista',
      `Su verificación de antecedentes para ${customer} ha terminado. Su copia es gratuita.`,
      'Leer su informe',
    ],
  },
  Question: {
    en: ({ customer }) => [
      'We have a question for you',
      `We need something from you to finish your background check for ${customer}.`,
      'Read the question',
    ],
    es: ({ customer }) => [
      'Tenemos una pregunta para usted',
      `Necesitamos algo de usted para terminar la verificación de antecedentes que pidió ${customer}.`,
      'Leer la pregunta',
    ],
  },
  NoNewLink: {
    en: ({ customer }) => [
      `Your invitation from ${customer} has expired`,
      `You asked for a new link, but your invitation to a background check for ${customer} has expired, and only they can renew it. Ask them to send it again. Anything that you had entered is kept.`,
    ],
    es: ({ customer }) => [
      `Su invitación de ${customer} ha vencido`,
      `Pidió un nuevo enlace, pero su invitación a la verificación de antecedentes para ${customer} ha vencido y solo ellos pueden renovarla. Pídales que la envíen de nuevo. Lo que ya había ingresado queda guardado.`,
    ],
  },
  GuardianRefused: {
    en: ({ customer, until }) => [
      'We could not confirm your parent or guardian',
      `We could not confirm that the person you named is your parent or guardian. Please name them again by ${until}, with their full name and their own email address, or ask ${customer} for the paper form.`,
      'Name your parent or guardian',
    ],
    es: ({ customer, until }) => [
      'No pudimos confirmar a su padre, madre o tutor',
      `No pudimos confirmar que la persona que indicó sea su padre, madre o tutor. Vuelva a indicarla a más tardar el ${until}, con su nombre completo y su propio correo, o pida a ${customer} el formulario en papel.`,
      'Indicar a su padre, madre o tutor',
    ],
  },
  Canceled: {
    en: ({ customer }) => [
      'Your background check was canceled',
      `Your background check for ${customer} was canceled, so nothing more will be searched and you need do nothing more for it. This does not say what ${customer} will decide, so ask them about your application.`,
      'Open your background check',
    ],
    es: ({ customer }) => [
      'Su verificación de antecedentes se canceló',
      `Se canceló su verificación de antecedentes para ${customer}, así que no se buscará nada más y usted no tiene que hacer nada más. Esto no indica qué decidirá ${customer}; pregúnteles por su solicitud.`,
      'Abrir su verificación',
    ],
  },
  Delayed: {
    en: ({ customer, expected }) => [
      'Your background check is taking longer',
      `Your background check for ${customer} is taking longer than we expected. A delay says nothing about the result. ${expected ? `We now expect to finish by ${expected}.` : 'We have no new date yet.'}`,
      'See the progress',
    ],
    es: ({ customer, expected }) => [
      'Su verificación de antecedentes está tardando más',
      `Su verificación de antecedentes para ${customer} está tardando más de lo previsto. Una demora no indica nada sobre el resultado. ${expected ? `Ahora esperamos terminar a más tardar el ${expected}.` : 'Todavía no tenemos una nueva fecha.'}`,
      'Ver el avance',
    ],
  },
  NewLink: {
    en: ({ customer }) => [
      `Your link for ${customer}`,
      `Here is a new link to your background check for ${customer}. If you did not ask for it, you can ignore this message.`,
      'Open your background check',
    ],
    es: ({ customer }) => [
      `Su enlace para ${customer}`,
      `Aquí tiene un nuevo enlace a su verificación de antecedentes para ${customer}. Si no lo pidió, puede ignorar este mensaje.`,
      'Abrir su verificación',
    ],
  },
};
