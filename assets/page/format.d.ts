// What visualizer/export/page/ writes, and the player reads.

interface Page {
  tracks: PackedTrack[];
  /** Lessons follow one another and have a menu. Other tracks are tabs. */
  hasLessons: boolean;
  /** From a key's name in lower case to its action. */
  keys: Record<string, string>;
  help: [keys: string, action: string][];
  /** From moments a second to a label. */
  speeds: Record<number, string>;
  /** These two have {right} and {wrong} in them. */
  tally: string;
  tallyLabel: string;
}

interface PackedTrack {
  address: string;
  title: string;
  note: string;
  /** A Track as JSON, gzipped, in base 64. */
  packed: string;
}

interface Track {
  moments: Moment[];
  /** The wide layout, and then the tall one. */
  layouts: Pictures[];
  speed: number;
  jump: { to: number; label: string; says: string } | null;
}

interface Pictures {
  /** Pieces of SVG. */
  parts: string[];
  /** For each picture, runs of parts: the first one's index, then how many. */
  runs: number[][];
  sizes: [number, number][];
}

interface Moment {
  address: string;
  picture?: number;
  description?: string;
  card?: { title: string; text: string; points: string[] };
  aside?: string;
  sentence?: string;
  place?: string;
  /** The sentence when it is reached as a milestone. */
  milestone?: string;
  /** Playing stops here. */
  rest?: boolean;
  question?: Question;
}

/** Picking every right option leads to the next moment, which shows the answer. */
interface Question {
  options: { label: string; says: string; right: boolean }[];
  /** For each layout, places in the picture. An option with none is a plain button. */
  regions: Region[][];
  /** The option at which the keyboard begins. */
  first?: number;
  solved?: string;
  /** Its answer is on show, and options only tell their reasons. */
  answered?: boolean;
}

type Region = [option: number, x: number, y: number, width: number, height: number];
