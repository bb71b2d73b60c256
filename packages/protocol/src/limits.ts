export const MB = 1024 * 1024;

export const LIMITS = {
  /** One message on the socket. */
  messageBytes: MB / 2,
  /** All that one command may store. */
  commitBytes: 2 * MB,
  /** A room's sheets, notes, pages, fog and marks as they now stand, which the server holds in memory. */
  contentsBytes: 32 * MB,
  chatLength: 4000,
  postLength: 20_000,
  /** A time limit for turns and answers: thirty days. */
  waitMinutes: 30 * 24 * 60,
  /** Unread entries are counted no further. */
  unread: 100,
  /** That one member gets notices on. */
  devices: 10,
  notesLength: 102_400,
  commandIdLength: 64,
  enemiesAtOnce: 20,
  /** Either way: one change of a gauge, and one award in hundredths of a point. */
  adjustment: 999,
  award: 100_000,
  members: 100,
  characters: 500,
  party: 100,
  /** For one player. A GM may give them more characters. */
  charactersEach: 10,
  proposalsEach: 5,
  picturesEach: 100,
  soundBytes: 30 * 1024 * 1024,
  pages: 5000,
  pagesEach: 100,
  /** Of a page's or a scene's text. */
  pageLength: 50_000,
  /** A text that is no longer than this comes with the view. */
  shortText: 200,
  descriptionLength: 1000,
  /** Different ones with one holder, and how many of one. */
  things: 100,
  thingCount: 999,
  coins: 1_000_000_000,
  /** On one character. */
  conditions: 8,
  conditionTurns: 99,
  conditionModifier: 10,
  pinnedLines: 10,
  /** For one member or one character, and the length of each. */
  savedRolls: 30,
  savedRollLength: 1000,
  /** Each of scenes, folders, piles of loot, the bestiary and the catalogue. */
  prepared: 500,
  pictures: 5000,
  tokensInRoom: 5000,
  /** Each of fog, marks, doors and lights. */
  shapesInRoom: 10_000,
  /** How far back undo goes: in play, for the GMs and for each player, and in each member's own work. */
  playSteps: 30,
  ownSteps: 50,
  /** What one player's steps may keep in memory. The GMs' may keep as much as the room's contents. */
  playerStepsBytes: MB,
  logPage: 200,
  /** A page ends early at this, and holds at least one entry. */
  logPageBytes: MB / 4,
  searchLength: 200,
  characterFileBytes: MB,
  pictureBytes: 15 * MB,
  pictureSide: 16_000,
  /** For a picture that cannot be read a line at a time. */
  wholeMegapixels: { picture: 30, map: 100 },
  mapBytes: 60 * MB,
  /** In a map's pixels. */
  smallestCell: 8,
  blankCells: 200,
  tokensInScene: 300,
  shapesInScene: 1000,
  /** Of one member's, in one scene. */
  drawingsEach: 300,
  /** Fog may cut a GM's mark into more, but players get no more than this. */
  piecesOfDrawing: 16,
  pathPoints: 400,
  /** Straight pieces of wall, and the lines that they are joined into. */
  wallsInScene: 20_000,
  linesInScene: 5000,
  linesInRoom: 50_000,
  doorsInScene: 1000,
  lightsInScene: 500,
  /** How far a light reaches, and one that a player lights. */
  lightCells: 100,
  torchCells: 6,
  mapTextLength: 100,
} as const;

export const inMegabytes = (bytes: number): number => Math.round((10 * bytes) / MB) / 10;

/** Carries the host's password for making a room, percent-encoded. Not in `http.ts`, which would bring zod to the page. */
export const PASSWORD_HEADER = 'x-volya-password';

/** Stands where the id of a character or of a pile of loot would, for the party's stash. */
export const STASH = 'stash';
