import type { Language } from '../../../contract/compliance/consent/invitations.ts';

/** A report or letter, apart from the format that it is written in. All text is plain text. */
export interface Document {
  readonly title: string;
  readonly subtitle: string;
  /** The logo is a data: address. */
  readonly brand: { readonly name: string; readonly color: string; readonly logo?: string | null };
  /** Stands on every page, beside the page number. */
  readonly footer: string;
  /** Marks every page as a sample. */
  readonly isSample: boolean;
  /** English, if it is left out. */
  readonly language?: Language;
  readonly isLandscape?: boolean;
  /** In points, for a text that must be easy to read at length. */
  readonly fontSize?: number;
  readonly blocks: readonly Block[];
}

/** Standing pages that follow a file's documents, once, however many of them call for these. */
export interface Enclosure {
  readonly enclosure: string;
  /** A PDF to use in place of `document`. */
  readonly file?: Uint8Array;
  /** It is typeset once and kept, so it must be the same for every use of this `enclosure`. */
  readonly document?: Document;
}

export type PdfPart = Document | Enclosure;

interface Paragraph {
  readonly kind: 'paragraph';
  readonly text: string;
  readonly isSmall?: boolean;
  /** Sets it in 12-point bold. */
  readonly isProminent?: boolean;
  /** Words in bold, before the text. */
  readonly lead?: string;
  /** Small print, on a line below the text. */
  readonly note?: string;
  /** A bullet or number, which hangs in the last step of the indent. */
  readonly marker?: string;
  readonly indent?: number;
}

export type Tone = 'good' | 'attention' | 'neutral';

/** A `note` follows the text in small print. */
export type Cell = string | { readonly text: string; readonly tone?: Tone; readonly note?: string };

export interface Column {
  readonly title: string;
  /** The column that takes the width which the others leave. */
  readonly isWide?: boolean;
  readonly align?: 'right';
}

/** A column of a grouped table. Those without a `width`, in points, share what is left. */
export interface SizedColumn extends Omit<Column, 'isWide'> {
  readonly width?: number;
}

export interface RowGroup {
  readonly title: string;
  readonly rows: readonly (readonly Cell[])[];
}

export type Block =
  | { readonly kind: 'heading'; readonly text: string; readonly level: 1 | 2 }
  | Paragraph
  | { readonly kind: 'callout'; readonly title: string; readonly text: string; readonly tone: Tone }
  | {
      readonly kind: 'facts';
      readonly facts: readonly (readonly [string, Cell | null])[];
      /** Sets them in two columns. */
      readonly isPaired?: boolean;
    }
  | {
      /** Blocks that belong together, which stay on one page if they fit. */
      readonly kind: 'panel';
      readonly title: string;
      readonly subtitle: string;
      readonly tone: Tone;
      readonly blocks: readonly Block[];
    }
  | {
      readonly kind: 'table';
      readonly columns: readonly Column[];
      readonly rows: readonly (readonly Cell[])[];
    }
  | {
      /** Rows under titles, in one set of columns. A group's title repeats on each page that it reaches. */
      readonly kind: 'groupedTable';
      readonly columns: readonly SizedColumn[];
      readonly groups: readonly RowGroup[];
    };

export const SAMPLE_MARK = 'SAMPLE: no real search was run';
