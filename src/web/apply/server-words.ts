import type { Language } from '../../contract/invitations.ts';

// Spanish for what the server says in English. Anything not listed is shown as it came.

const SPANISH_PROBLEMS: Partial<Record<string, string>> = {
  'Field is required': 'Este dato es obligatorio',
  'End date cannot be earlier than Start date':
    'La fecha de fin no puede ser anterior a la de inicio',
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
  'This number is never issued as an SSN': 'Ese número no es de Seguro Social',
  'Enter your middle name, or tick that you have none':
    'Escriba su segundo nombre o marque que no tiene',
  'Alias name cannot be the same as the primary name': 'Este nombre es igual a su nombre actual',
  'This alias already exists': 'Ya agregó este nombre',
  'Tick the box to agree': 'Marque la casilla para aceptar',
  'Type your name as you gave it': 'Escriba su nombre tal como lo indicó',
  'Type your own name': 'Escriba su propio nombre',
  'Give their own email address, not yours': 'Escriba el correo de esa persona, no el suyo',
  'Enter the six digits': 'Escriba los seis dígitos',
  'That code is wrong or has expired': 'El código es incorrecto o ha vencido',
  'Enter a one-time code first': 'Por seguridad, vuelva atrás y pida un código nuevo',
  'Finish the earlier steps first': 'Primero termine los pasos anteriores',
  'The wording has changed. Please read it again': 'El texto ha cambiado. Léalo de nuevo',
  'The file is larger than 6 MB': 'El archivo pesa más de 6 MB',
  'The file is protected by a password. Save a copy without one':
    'El archivo tiene contraseña. Guarde una copia sin ella',
  'The file is empty': 'El archivo está vacío',
};

/** Refusals that name a file's ending or kind. */
const SPANISH_PATTERNS: readonly (readonly [RegExp, string])[] = [
  [/^The file's name must end in one of: (.*)$/, 'El nombre del archivo debe terminar en: $1'],
  [
    /^The file's name ends in (\.\w+), but .*$/,
    'El archivo termina en $1, pero su contenido es de otro tipo',
  ],
];

export function problemIn(language: Language, message: string): string {
  if (language !== 'es') return message;
  const match = SPANISH_PATTERNS.find(([pattern]) => pattern.test(message));
  return match ? message.replace(...match) : (SPANISH_PROBLEMS[message] ?? message);
}

/** The standard catalogue's services and fields, and the words of a record. */
const SPANISH_TERMS: Partial<Record<string, string>> = {
  'SSN trace': 'Rastreo del Seguro Social',
  'National criminal search': 'Búsqueda penal nacional',
  'Sex offender registry': 'Registro de delincuentes sexuales',
  'Federal criminal search': 'Búsqueda penal federal',
  'County criminal search': 'Búsqueda penal del condado',
  'State criminal search': 'Búsqueda penal estatal',
  'Driving record': 'Historial de manejo',
  'Employment verification': 'Verificación de empleo',
  'Education verification': 'Verificación de estudios',
  'Professional licence check': 'Licencia profesional',
  'Reference check': 'Referencia',
  'Drug test': 'Prueba de drogas',
  State: 'Estado',
  'Licence number': 'Número de licencia',
  'Kind of licence': 'Tipo de licencia',
  Employer: 'Empleador',
  'Job title': 'Puesto',
  'Start date': 'Fecha de inicio',
  'End date': 'Fecha de fin',
  School: 'Escuela',
  Degree: 'Título',
  'Graduation date': 'Fecha de graduación',
  'Name of reference': 'Nombre de la referencia',
  'Phone or email': 'Teléfono o correo',
  'ZIP code for collection': 'Código postal para la muestra',
  Felony: 'Delito grave',
  Misdemeanor: 'Delito menor',
  Infraction: 'Infracción',
  Convicted: 'Condena',
  Pending: 'Pendiente',
  Dismissed: 'Desestimado',
  Acquitted: 'Absolución',
  Deferred: 'Diferido',
  Recorded: 'Registrado',
};

export const termIn = (language: Language, term: string): string =>
  (language === 'es' ? SPANISH_TERMS[term] : undefined) ?? term;
