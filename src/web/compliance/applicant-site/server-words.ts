import type { Language } from '../../../contract/compliance/consent/invitations.ts';

// Spanish for what the server says in English. Anything not listed is shown as it came.

const SPANISH_PROBLEMS: Partial<Record<string, string>> = {
  'Field is required': 'Este dato es obligatorio',
  'Enter a valid date': 'Escriba una fecha válida',
  'Date must be later than 01/01/1900': 'La fecha debe ser posterior a 1900',
  'Birth year must be at least 1 year less than the current year':
    'El año de nacimiento debe ser anterior al actual',
  'Enter a valid email address': 'Escriba un correo válido',
  'Enter a valid phone number': 'Escriba un teléfono válido',
  'Enter a valid state': 'Elija un estado',
  'Enter a valid zip': 'Escriba un código postal válido',
  'Enter a two-letter country code': 'Elija un país',
  'SSN must be xxxxxxxxx or xxx-xx-xxxx': 'El número debe tener nueve dígitos',
  'This is not an ITIN. A person without an SSN can have only an ITIN here':
    'Ese número no es un ITIN. Si no tiene uno, deje el campo en blanco',
  'This is a military postal region. Choose a state':
    'Esa es una región postal militar. Elija un estado',
  'This number is never issued as an SSN': 'Ese número de Seguro Social no es válido',
  'Enter your middle name, or tick that you have none':
    'Escriba su segundo nombre o marque que no tiene',
  'Alias name cannot be the same as the primary name': 'Este nombre es igual a su nombre actual',
  'This alias already exists': 'Ya agregó este nombre',
  'Tick the box to agree': 'Marque la casilla para aceptar',
  'Type your name as you gave it': 'Escriba su nombre tal como lo indicó',
  'Type your own name, as it was given to us': 'Escriba su propio nombre, tal como nos lo dieron',
  'Give their full name': 'Escriba el nombre completo de esa persona',
  'Give their personal email address, not one at the employer':
    'Escriba su correo personal, no uno del empleador',
  'This request has already been decided': 'Esta solicitud ya se resolvió',
  'Give their own email address, not yours': 'Escriba el correo de esa persona, no el suyo',
  'Enter the six digits': 'Escriba los seis dígitos',
  'That code is wrong or has expired': 'El código es incorrecto o ha vencido',
  'That was too many tries. Ask for a new code': 'Demasiados intentos. Pida un código nuevo',
  'This link is not taking requests right now': 'Este enlace no acepta solicitudes por ahora',
  'Go back and give your personal email address, not one at the employer':
    'Regrese y escriba su correo personal, no uno del empleador',
  'Enter a one-time code first': 'Primero escriba un código de un solo uso',
  'Finish the earlier steps first': 'Primero termine los pasos anteriores',
  'The wording has changed. Please read it again': 'El texto ha cambiado. Léalo de nuevo',
  'The file is larger than 6 MB': 'El archivo pesa más de 6 MB',
  'The file is protected by a password. Save a copy without one':
    'El archivo tiene contraseña. Guarde una copia sin ella',
  'The file is empty': 'El archivo está vacío',
  'Must be one line of plain text': 'Escriba una sola línea de texto',
  'Give your current address': 'Indique su domicilio actual',
  'Identical addresses cannot have overlapping dates': 'Ya indicó este domicilio para esas fechas',
  'Choose a country from the list': 'No reconocemos ese país. Escriba su nombre en inglés',
  'Choose the state first': 'Elija primero el estado',
  'This is more than was asked for': 'Agregó más de lo que se pide',
  'This link has expired or is incomplete': 'Este enlace ha vencido o está incompleto',
  'This invitation is no longer open for that': 'Esta invitación ya no permite hacer eso',
  'This request has ended': 'Esta solicitud ya terminó',
  'This background check has already ended': 'Esta verificación ya terminó',
  'Ask for this invitation to be sent to your personal email address':
    'Pida que envíen esta invitación a su correo personal',
  'Only the applicant can do this': 'Solo la persona solicitante puede hacer esto',
  'Only the applicant can open the results': 'Solo la persona solicitante puede ver los resultados',
  'We cannot send you a code. Please contact us':
    'No podemos enviarle un código. Comuníquese con nosotros',
  'We cannot send you a link. Please contact us':
    'No podemos enviarle un enlace. Comuníquese con nosotros',
  'There is no report yet': 'Todavía no hay un informe',
  'There is no notice to respond to': 'No hay ningún aviso al que responder',
  'There is no result to dispute yet': 'Todavía no hay resultados que disputar',
  'One of these items is not on the report as it now stands':
    'El informe ha cambiado. Vuelva a cargar la página',
  'Add your papers first': 'Primero agregue sus documentos',
  'Choose the items to block': 'Elija los datos que quiere bloquear',
  'Choose the items that your statement is about':
    'Elija los datos a los que se refiere su declaración',
  'This cannot be asked now, or has been asked already':
    'Esto no se puede pedir ahora o ya se pidió',
  'The specimen has been collected': 'La muestra ya fue recolectada',
  'This order is not an open drug test': 'Esta prueba ya terminó. Vuelva a cargar la página',
  'This dispute is closed': 'Esta disputa ya se cerró',
  'You have already asked for your file': 'Ya pidió su expediente',
  'Your file opens once we have confirmed who you are':
    'Podrá abrir su expediente cuando confirmemos su identidad',
};

/** Refusals that name a limit, a field, or a file's ending or kind. */
const SPANISH_PATTERNS: readonly (readonly [RegExp, string])[] = [
  [/^The file's name must end in one of: (.*)$/, 'El nombre del archivo debe terminar en: $1'],
  [
    /^The file's name ends in (\.\w+), but .*$/,
    'El archivo termina en $1, pero su contenido es de otro tipo',
  ],
  [/^The file's name is longer than (\d+) .*$/, 'El nombre del archivo supera los $1 caracteres'],
  [/^Max length for this field is (\d+)$/, 'Escriba como máximo $1 caracteres'],
  [/^.* at most (\d+).*$/, 'Se admite un máximo de $1'],
  [/^.+ cannot be earlier than .+$/, 'La fecha de fin no puede ser anterior a la de inicio'],
  [
    /^A previous address that is the same .*$/,
    'Este domicilio es igual al actual. Revise las fechas',
  ],
  [/^Choose one of: .+$/, 'Elija una opción de la lista'],
  [/^Choose a .+ in (.+)$/, 'No encontramos ese lugar en $1'],
  [/^.+ not found$/, 'Ya no está disponible. Vuelva a cargar la página'],
];

export function problemIn(language: Language, message: string): string {
  if (language !== 'es') return message;
  const match = SPANISH_PATTERNS.find(([pattern]) => pattern.test(message));
  return match ? message.replace(...match) : (SPANISH_PROBLEMS[message] ?? message);
}
